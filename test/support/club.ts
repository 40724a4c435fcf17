import { onTestFinished } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { linksIn } from './browser.ts';
import { join } from './hosting.ts';
import { launch, until } from './program.ts';

/** The built program's club, in the test's data folder. */
export async function startClub(flags = '', env = {}) {
  const club = launch(`club --listen 127.0.0.1 --port 0 ${flags}`, env);
  async function kill() {
    club.child.kill('SIGKILL');
    await club.done;
  }
  onTestFinished(kill);
  await until(
    () => club.seen.stdout.includes('fingerprint'),
    () => JSON.stringify(club.seen),
  );
  return { ...club, kill, invitation: invitationsIn(club.seen.stdout)[0], link: linksIn(club.seen.stdout)[0] };
}

/** A member in line mode. `ask` sends a line, and gives what came back up to `wanted`. */
export async function inLines(invitation, name) {
  const member = await join(invitation);
  member.ask = async (line, wanted = /.+\n/) => {
    const { length } = member.raw;
    member.type(`${line}\n`);
    await until(
      () => wanted.test(member.raw.slice(length)),
      () => `${wanted} after "${line}" in:\n${member.raw.slice(-2000)}`,
    );
    return wanted.exec(member.raw.slice(length))[0];
  };
  member.json = async (line) => JSON.parse(await member.ask(line, /^\{.*\}\n/m));
  await member.shows(/Welcome.*\n/);
  if (name) await member.ask(`name ${name}`, /Welcome, .*\n.*\nssh .*\n/);
  return member;
}
