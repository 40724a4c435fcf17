import type { Message } from '../core/language/message.ts';
import type { Clock } from '../core/util/clock.ts';
import { printable } from '../core/util/text.ts';
import { TokenBucket } from '../core/util/token-bucket.ts';
import { m } from './messages.en.ts';
import type { Wording } from './wording.ts';

/** A phrase is said by its number, from 1, and each reader is told it in their own language. */
export const PHRASES: readonly Message[] = [m.goodPlay, m.yourMove, m.thanks, m.oops, m.oneMoment, m.goodGame];

export const LONGEST_MESSAGE = 200;
const RATE = { perSecond: 0.5, burst: 3 };
export const MOST_KEPT = 200;

export interface Speaker {
  /** The same whenever this person speaks, from any connection. */
  readonly id: number;
  readonly name: Wording;
  readonly isOnlooker?: boolean;
}

export interface ChatLine {
  readonly from: Speaker;
  /** What was typed, or one of the `PHRASES`. */
  readonly text: Wording;
  /** In milliseconds since 1970. */
  readonly at: number;
}

export type ChatRefusal = 'empty' | 'too-long' | 'too-soon';

/** One person's part in a chat. */
export interface ChatSeat {
  /** The latest lines that this person may hear, oldest first. */
  readonly messages: readonly ChatLine[];
  hears(message: ChatLine): boolean;
  /** A lone number from 1 stands for that one of the `PHRASES`. */
  say(text: string): ChatRefusal | null;
}

/** What is said among everyone in one place. There is no way to speak to only some of them. */
export class Chat {
  constructor(
    private readonly clock: Clock,
    private readonly announce: (message: ChatLine) => void,
    readonly messages: ChatLine[] = [],
    /** By speaker. Chats that come and go share these, or leaving one would start its allowance afresh. */
    private readonly allowances = new Map<number, TokenBucket>(),
  ) {}

  seatFor(speaker: () => Speaker, hears = (_message: ChatLine): boolean => true): ChatSeat {
    const { messages } = this;
    return {
      get messages() {
        return messages.filter(hears);
      },
      hears,
      say: (text) => this.say(speaker(), text),
    };
  }

  private say(from: Speaker, typed: string): ChatRefusal | null {
    // A tower of accents would spill over the lines above it.
    const plain = printable(typed.replace(/\s+/g, ' ').trim()).replace(/(?<=\p{M}{2})\p{M}/gu, '');
    const text = (/^\d$/.test(plain) && PHRASES[Number(plain) - 1]) || plain;
    if (text === '') return 'empty';
    if ([...plain].length > LONGEST_MESSAGE) return 'too-long';
    const allowance = this.allowances.get(from.id) ?? new TokenBucket(RATE.perSecond, RATE.burst, this.clock.elapsed);
    this.allowances.set(from.id, allowance);
    if (!allowance.tryOne()) return 'too-soon';
    const message = { from, text, at: this.clock.now() };
    if (this.messages.push(message) > MOST_KEPT) this.messages.shift();
    this.announce(message);
    return null;
  }
}
