import type { Key } from '../../client/play/keys.ts';
import { indexIn } from '../../client/play/keys.ts';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import type { Language } from '../../core/language/message.ts';
import type { ChatRefusal } from '../../room/chat.ts';
import { LONGEST_MESSAGE, PHRASES } from '../../room/chat.ts';
import { type TextField, withKey, withText } from '../widgets/typing.ts';
import { m } from './messages.en.ts';

/** A key that would make a move, and comes this soon after a message has gone, was still meant for the message. */
const LATE_KEY_MS = 1500;
const MAKES_A_MOVE = /^(enter| |move:.*|place:.*)$/;

/** Where a message is typed. While it is open, it takes every key. */
export class ChatField {
  /** Null while it is closed. */
  field: TextField | null = null;
  /** Why the last message was not sent. */
  refusal: ChatRefusal | null = null;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly t: Language) {}

  /** False if the key is not one for the chat, and a promise while a message is on its way. */
  press(key: Key, chat: Conversation): boolean | Promise<void> {
    const { field } = this;
    const { name, at } = key;
    const phrase = indexIn(name, 'phrase') ?? -1;
    if (!field && name !== 'm') return MAKES_A_MOVE.test(name) && at - this.sentAt < LATE_KEY_MS;
    if (!field) this.set('');
    else if (name === 'esc') this.set(null);
    else if (name === 'enter') return this.send(field.value, field.value, chat, at);
    else if (PHRASES[phrase]) return this.send(String(phrase + 1), this.t(PHRASES[phrase]), chat, at);
    else this.set(withKey(field, key));
    return true;
  }

  paste(text: string): void {
    if (this.field) this.set(withText(this.field, text));
  }

  private set(value: string | null): void {
    this.field = value === null ? null : { label: this.t(m.sayField), value, longest: LONGEST_MESSAGE };
    this.refusal = null;
  }

  /** If `text` is refused, it stays in the field as `shown`. */
  private async send(text: string, shown: string, chat: Conversation, at: number): Promise<void> {
    const refusal = await chat.say(text);
    this.set(refusal === null || refusal === 'empty' ? null : shown);
    [this.refusal, this.sentAt] = [this.field && refusal, at];
  }
}
