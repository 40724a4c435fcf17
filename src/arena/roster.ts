import { endGroup } from '../bots/outside/process-group.ts';

const [WAITING, STARTING, STARTED, CALLED_OFF] = [0, 1, 2, 3];
const LONGEST_START_MS = 5000;

/**
 * The pids of a worker's outside bots, after one cell for how far it has got. A worker gets no say when the program is
 * interrupted, and a message might come too late, so the main thread reads them from shared memory.
 */
export type Roster = Int32Array;

export const newRoster = (seats: number): Roster => new Int32Array(new SharedArrayBuffer(4 * (1 + seats)));

/** In the worker: starts its bots, unless the run has been called off. */
export function enrol<T extends { readonly pids: readonly number[] }>(roster: Roster, start: () => T): T | null {
  if (Atomics.compareExchange(roster, 0, WAITING, STARTING) !== WAITING) return null;
  try {
    const started = start();
    roster.set(started.pids, 1);
    return started;
  } finally {
    Atomics.store(roster, 0, STARTED);
    Atomics.notify(roster, 0);
  }
}

/** In the main thread: ends the worker's bots, waiting for any that are just being started. */
export function dismiss(roster: Roster): void {
  Atomics.compareExchange(roster, 0, WAITING, CALLED_OFF);
  Atomics.wait(roster, 0, STARTING, LONGEST_START_MS);
  for (const pid of roster.subarray(1)) if (pid > 0) endGroup(pid);
}
