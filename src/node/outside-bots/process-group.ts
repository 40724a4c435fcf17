import { spawnSync } from 'node:child_process';

/** Ends a bot together with everything that it started. */
export function endGroup(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

const duties = new Set<() => void>();

function doAll(): void {
  for (const duty of duties) duty();
}

/** Makes sure that `duty` is done, however the program ends, unless the function that is returned is called first. */
export function beforeExit(duty: () => void): () => void {
  process.off('exit', doAll).on('exit', doAll);
  duties.add(duty);
  return () => void duties.delete(duty);
}
