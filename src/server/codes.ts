import { createHash, timingSafeEqual } from 'node:crypto';
import type { Seat } from '../games/game.ts';
import { secretLetters } from '../tiles/shuffle.ts';
import type { Limits } from './limits.ts';

/** Of 31 letters each, which makes 59 bits. */
const CODE_LENGTH = 12;
const MOST_ADDRESSES = 1000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** The codes that let guests into their seats. They are new at each run, and are never saved. */
export class Codes {
  readonly bySeat: ReadonlyMap<Seat, string>;
  private readonly failures = new Map<string, { readonly count: number; readonly at: number }>();

  constructor(
    seats: readonly Seat[],
    private readonly limits: Limits,
  ) {
    this.bySeat = new Map(seats.map((seat) => [seat, secretLetters(CODE_LENGTH)]));
  }

  /** The seat that a code opens, if any, and how long its sender must wait to hear. A right code waits too, or the wait would tell. */
  check(code: string, address: string): { readonly seat: Seat | null; readonly delayMs: number } {
    const { firstDelayMs, longestDelayMs, forgiveAfterMs } = this.limits;
    const now = performance.now();
    const last = this.failures.get(address);
    const count = last && now - last.at < forgiveAfterMs ? last.count : 0;
    const seat = [...this.bySeat].find(([, right]) => timingSafeEqual(digest(right), digest(code)))?.[0] ?? null;

    if (seat === null) {
      this.failures.delete(address);
      this.failures.set(address, { count: count + 1, at: now });
      if (this.failures.size > MOST_ADDRESSES) this.failures.delete([...this.failures.keys()][0]);
    }
    return { seat, delayMs: count === 0 ? 0 : Math.min(longestDelayMs, firstDelayMs * 2 ** (count - 1)) };
  }
}
