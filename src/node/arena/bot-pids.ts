import { endGroup } from '../outside-bots/process-group.ts';

const [WAITING, STARTING, STARTED, CALLED_OFF] = [0, 1, 2, 3];
const LONGEST_START_MS = 5000;

/**
 * The pids of a worker's outside bots, after one cell for how far it has got. A worker gets no say when the program is
 * interrupted, and a message might come too late, so the main thread reads them from shared memory.
 */
export type BotPids = Int32Array;

export const newBotPids = (seats: number): BotPids => new Int32Array(new SharedArrayBuffer(4 * (1 + seats)));

/** In the worker: starts its bots, unless the run has been called off. */
export function startBots<T extends { readonly pids: readonly number[] }>(botPids: BotPids, start: () => T): T | null {
  if (Atomics.compareExchange(botPids, 0, WAITING, STARTING) !== WAITING) return null;
  try {
    const started = start();
    botPids.set(started.pids, 1);
    return started;
  } finally {
    Atomics.store(botPids, 0, STARTED);
    Atomics.notify(botPids, 0);
  }
}

/** In the main thread: ends the worker's bots, waiting for any that are just being started. */
export function endBots(botPids: BotPids): void {
  Atomics.compareExchange(botPids, 0, WAITING, CALLED_OFF);
  Atomics.wait(botPids, 0, STARTING, LONGEST_START_MS);
  for (const pid of botPids.subarray(1)) if (pid > 0) endGroup(pid);
}
