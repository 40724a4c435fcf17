import { spawnSync } from 'node:child_process';

const running = new Set<number>();

/** Ends a bot together with everything that it started. */
export function endGroup(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

function endAll(): void {
  for (const pid of running) endGroup(pid);
}

/** However this program ends, the group ends with it. */
export function adoptGroup(pid: number): void {
  process.off('exit', endAll).on('exit', endAll);
  running.add(pid);
}
