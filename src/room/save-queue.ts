import type { Message } from '../core/language/message.ts';
import type { Clock } from '../core/util/clock.ts';
import { causeOf } from '../core/util/errors.ts';

const RETRY_MS = 2000;

/** One change to a match. */
export interface Change {
  /** False if there was nothing to do, and so nothing to save. */
  make(): boolean;
  /** Called once the change is safe. */
  show(): void;
}

interface Duties {
  save(): Promise<void>;
  onPause(): void;
  onFault(error: unknown): void;
}

/** Makes changes one at a time, and shows each only once it is saved. A save that fails is tried again, and the rest wait. */
export class SaveQueue {
  /** Why the last save failed, until one succeeds. */
  paused: Message | null = null;
  private readonly waiting: (Change & { done(): void })[] = [];
  private last: Promise<void> | null = null;
  private callOffRetry: (() => void) | null = null;
  private closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly duties: Duties,
  ) {}

  /** Resolves when the changes so far have been shown, or are held up by a failed save. Null if there are none. */
  get saving(): Promise<void> | null {
    return this.paused === null ? this.last : null;
  }

  add(change: Change): void {
    if (this.closed) return;
    this.last = new Promise((done) => this.waiting.push({ ...change, done }));
    if (this.waiting.length === 1) void this.work();
  }

  /** Finishes what can be saved, and gives up what cannot. */
  async close(): Promise<void> {
    this.closed = true;
    this.callOffRetry?.();
    await this.saving;
  }

  private async work(): Promise<void> {
    for (let change = this.waiting.at(0); change; change = this.waiting.at(0)) {
      try {
        if (change.make()) {
          await this.saveUntilSafe();
          change.show();
        }
      } catch (error) {
        this.duties.onFault(error);
      }
      this.waiting.shift();
      change.done();
    }
    this.last = null;
  }

  private async saveUntilSafe(): Promise<void> {
    for (;;) {
      const wasPaused = this.paused !== null;
      this.paused = await this.duties.save().then(() => null, causeOf);
      if (wasPaused !== (this.paused !== null)) this.duties.onPause();
      if (this.paused === null) return;
      for (const { done } of this.waiting) done();
      await new Promise<void>((retry) => {
        if (!this.closed) this.callOffRetry = this.clock.after(RETRY_MS, retry);
      });
    }
  }
}
