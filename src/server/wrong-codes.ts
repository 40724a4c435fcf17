import type { Limits } from './limits.ts';

const MOST_ADDRESSES = 1000;

/**
 * Slows the answers to an address that keeps sending wrong codes. A right code is never slowed, since behind a proxy
 * every guest has the stranger's address. What keeps a code from being guessed is its length.
 */
export class WrongCodes {
  private readonly byAddress = new Map<string, { readonly count: number; readonly at: number }>();

  constructor(private readonly limits: Limits) {}

  /** Counts one more, and returns how many milliseconds its answer must wait. */
  count(address: string): number {
    const { firstDelayMs, longestDelayMs, forgiveAfterMs } = this.limits;
    const now = performance.now();
    const last = this.byAddress.get(address);
    const count = last && now - last.at < forgiveAfterMs ? last.count : 0;
    this.byAddress.delete(address);
    this.byAddress.set(address, { count: count + 1, at: now });
    if (this.byAddress.size > MOST_ADDRESSES) this.byAddress.delete([...this.byAddress.keys()][0]);
    return count === 0 ? 0 : Math.min(longestDelayMs, firstDelayMs * 2 ** (count - 1));
  }
}
