import type { ChatRefusal, ChatSeat } from '../../room/chat.ts';
import { LONGEST_MESSAGE, PHRASES } from '../../room/chat.ts';
import type { Key } from '../terminal/key-queue.ts';
import type { TextField } from '../terminal/panel.ts';
import { indexIn } from '../terminal/targets.ts';
import { withKey, withText } from '../widgets/typing.ts';

/** A lone number is taken for its phrase once this long has passed, since a message may begin with a number too. */
const PHRASE_WAIT_MS = 800;
/** An Enter or a space this soon after that was still meant for the field. */
const LATE_KEY_MS = 2000;

/** Where a message is typed. While it is open, it takes every key. */
export class ChatField {
  /** Null while it is closed. */
  field: TextField | null = null;
  /** Why the last message was not sent. */
  refusal: ChatRefusal | null = null;
  private phraseTimer: NodeJS.Timeout | undefined;
  private closedByItselfAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly chat: ChatSeat,
    private readonly onChange: () => void,
  ) {}

  /** False if the key is not one for the chat. */
  press(key: Key): boolean {
    const { field } = this;
    const { name, at } = key;
    const isLate = (name === 'enter' || name === ' ') && at - this.closedByItselfAt < LATE_KEY_MS;
    const phrase = PHRASES[indexIn(name, 'phrase') ?? -1];
    this.closedByItselfAt = Number.NEGATIVE_INFINITY;
    if (!field && name !== 'm') return isLate;
    if (!field) this.set('');
    else if (name === 'esc') this.set(null);
    else if (name === 'enter' || phrase) this.send(phrase ?? field.value);
    else {
      const value = withKey(field, key);
      this.set(value);
      if (field.value === '' && PHRASES[Number(value) - 1]) this.sendSoon(value);
    }
    return true;
  }

  paste(text: string): void {
    if (this.field) this.set(withText(this.field, text));
  }

  private set(value: string | null): void {
    clearTimeout(this.phraseTimer);
    this.field = value === null ? null : { label: 'Say:', value, longest: LONGEST_MESSAGE };
    this.refusal = null;
    this.onChange();
  }

  private sendSoon(number: string): void {
    this.phraseTimer = setTimeout(() => {
      this.send(number);
      this.closedByItselfAt = this.field ? Number.NEGATIVE_INFINITY : performance.now();
    }, PHRASE_WAIT_MS).unref();
  }

  /** A message that is refused stays in the field. */
  private send(text: string): void {
    const refusal = this.chat.say(text);
    this.set(refusal === null || refusal === 'empty' ? null : text);
    this.refusal = this.field && refusal;
    this.onChange();
  }
}
