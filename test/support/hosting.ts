import { onTestFinished } from 'vitest';
import { invitationsIn, SshGuest } from '../../scripts/ssh-guest.ts';
import { linksIn } from './browser.ts';
import { launch, until, words } from './program.ts';

export const LOOPBACK = '--listen 127.0.0.1 --port 0 --speed instant';
export const TABLE = { size: [80, 24] };

/** Starts a host on pipes, and waits for its lines. */
export async function hostInLines(args, env) {
  const host = launch(['host', ...words(args), ...words(LOOPBACK)], env);
  onTestFinished(async () => {
    host.child.kill('SIGKILL');
    await host.done;
  });
  await until(
    () => host.seen.stdout.includes('fingerprint'),
    () => JSON.stringify(host.seen),
  );
  return { ...host, invitations: invitationsIn(host.seen.stdout) };
}

export function guestOf(invitation) {
  const guest = new SshGuest(invitation);
  onTestFinished(() => void guest.socket.destroy());
  guest.shows = (wanted) =>
    until(
      () => (typeof wanted === 'string' ? guest.screen.includes(wanted) : wanted.test(guest.screen)),
      () => `${wanted} on:\n${guest.screen.slice(-3000)}`,
    );
  guest.hasLeft = () =>
    until(
      () => guest.closed,
      () => `the guest to leave:\n${guest.screen.slice(-3000)}`,
    );
  return guest;
}

export const join = (invitation, look) => guestOf(invitation).sitDown(look);

/** Everyone presses Enter whenever it is asked for, until all show `goal`. */
export async function playOut(players, goal = 'rematch') {
  for (let presses = 0; !players.every(({ screen }) => screen.includes(goal)); presses++) {
    if (presses > 3000)
      throw new Error(`Enter never led to "${goal}":\n${players.map(({ screen }) => screen).join('\n')}`);
    for (const player of players)
      if (/enter (play|next round)/.test(player.screen) && !player.screen.includes(goal)) player.type('\r');
    await new Promise((wake) => setTimeout(wake, 15));
  }
}

/** A host that also serves browsers. Its `links` are the guests' in order, and then any for the whole group. */
export async function hostOnTheWeb(args, env = {}) {
  const host = await hostInLines([...words(args), '--web', '0'], env);
  return { ...host, links: linksIn(host.seen.stdout) };
}
