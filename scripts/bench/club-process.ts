import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { linksIn } from '../page-guest.ts';
import { invitationsIn, SshGuest } from '../ssh-guest.ts';
import { PROGRAM } from './speed.ts';

const PATIENCE_MS = 60_000;

export type Door = ReturnType<typeof invitationsIn>[number];

export async function waitFor(isTime: () => boolean): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; !isTime(); await sleep(1)) {
    if (performance.now() > deadline) throw new Error('the server stopped answering');
  }
}

/** The built program's club, on the loopback address. */
export async function runClub(
  home: string,
  env = {},
): Promise<{ child: ChildProcess; door: Door; link: string; kill(): Promise<unknown> }> {
  const child = spawn(process.execPath, [PROGRAM, ...'club --listen 127.0.0.1 --port 0 --web 0'.split(' ')], {
    env: { DOMINOES_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [text] = await once(child.stdout, 'data');
  return {
    child,
    door: invitationsIn(String(text))[0],
    link: linksIn(String(text))[0],
    kill: () => (child.kill('SIGKILL') ? once(child, 'exit') : sleep(0)),
  };
}

export async function* inTurn(
  ...parts: ((home: string) => AsyncGenerator<readonly string[]>)[]
): AsyncGenerator<readonly string[]> {
  for (const part of parts) {
    const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
    yield* part(home);
    rmSync(home, { recursive: true });
  }
}

/** Sends a line, and gives the answer that matches `wanted`. */
export async function ask(guest: SshGuest, line: string, wanted = /^\{.*\}\n/m): Promise<string> {
  guest.raw = '';
  guest.type(`${line}\n`);
  await waitFor(() => wanted.test(guest.raw));
  return wanted.exec(guest.raw)?.[0] ?? '';
}

/** Makes a member, and gives their connection in line mode and their personal code. */
export async function enrol(door: Door, name: string): Promise<{ guest: SshGuest; own: Door }> {
  const guest = await new SshGuest(door).sitDown();
  return { guest, own: invitationsIn(await ask(guest, `name ${name}`, /ssh -p.*\n/))[0] };
}

/** Letters, since names that differ only by look-alike digits would be refused. */
export const nameOf = (member: number): string =>
  `M${[...String(member)].map((digit) => 'abcdefghjk'[Number(digit)]).join('')}`;
