/** Allows a steady rate of something, and a burst above it. */
export class TokenBucket {
  private tokens: number;
  private filledAt: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private readonly now = (): number => performance.now(),
  ) {
    [this.tokens, this.filledAt] = [burst, now()];
  }

  /** Takes one if there is one. */
  tryOne(): boolean {
    this.refill();
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }

  /** Takes some, on credit if need be. Returns the milliseconds until the debt is paid. */
  borrow(count: number): number {
    this.refill();
    this.tokens -= count;
    return Math.max(0, (-this.tokens * 1000) / this.perSecond);
  }

  private refill(): void {
    const now = Math.max(this.now(), this.filledAt);
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.filledAt) * this.perSecond) / 1000);
    this.filledAt = now;
  }
}
