import type { Key } from '../../client/play/keys.ts';
import type { Input } from './decoder.ts';

/** What the screen on show does with input. */
export interface Listener {
  /** `ignore` tells the player that the key does nothing on this screen. If it returns a promise, later keys wait for that. */
  onKey(key: Key, ignore: () => void): unknown;
  /** Only a screen with a field to type in has this. Pasted text goes nowhere else. */
  onPaste?(text: string): void;
  /** Whether letters are text, so that `q` does not quit. */
  readonly typing?: boolean;
}

const MOST_QUEUED = 4096;
/** A `q` behind more keys than this waits for them only so long. Behind fewer, they may open a field that takes it as text. */
const BACKLOG = { keys: 20, ms: 300 };

/** Keys that have arrived and are not yet handled. */
export class KeyQueue {
  listener: Listener | null = null;
  /** Called when there is something to hand out. */
  wake = (): void => {};
  private readonly waiting: (Input & { readonly at: number })[] = [];
  private quitBy = Number.POSITIVE_INFINITY;

  constructor(private readonly quit: () => void) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  get isTyping(): boolean {
    return this.listener?.typing === true;
  }

  add(inputs: readonly Input[]): void {
    const at = performance.now();
    for (const input of inputs) {
      if (this.quits(input) && this.waiting.length > BACKLOG.keys) this.quitBy = Math.min(this.quitBy, at + BACKLOG.ms);
      if (this.waiting.length < MOST_QUEUED) this.waiting.push({ ...input, at });
    }
    if (!this.isEmpty) this.wake();
  }

  /** Returns what the listener does. */
  handleNext(ignore: () => void): unknown {
    if (this.isTyping) this.quitBy = Number.POSITIVE_INFINITY;
    const input = this.waiting.shift();
    const lastChance = this.isEmpty && this.quitBy !== Number.POSITIVE_INFINITY;
    if (!input) return;
    if (this.quits(input) || lastChance || performance.now() > this.quitBy) {
      this.waiting.length = 0;
      this.quit();
    } else if (input.kind === 'paste') this.listener?.onPaste?.(input.text);
    else return this.listener?.onKey(input, ignore);
  }

  private quits(input: Input): boolean {
    return input.kind === 'key' && input.name === 'q' && !this.isTyping;
  }
}
