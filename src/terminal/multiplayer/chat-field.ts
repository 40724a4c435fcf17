import type { Key } from '../../client/play/keys.ts';
import { indexIn } from '../../client/play/keys.ts';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import type { ChatRefusal } from '../../room/chat.ts';
import { LONGEST_MESSAGE, PHRASES } from '../../room/chat.ts';
import type { TextField } from '../tty/panel.ts';
import { withKey, withText } from '../widgets/typing.ts';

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

  /** False if the key is not one for the chat, and a promise while a message is on its way. */
  press(key: Key, chat: Conversation): boolean | Promise<void> {
    const { field } = this;
    const { name, at } = key;
    const phrase = PHRASES[indexIn(name, 'phrase') ?? -1];
    if (!field && name !== 'm') return MAKES_A_MOVE.test(name) && at - this.sentAt < LATE_KEY_MS;
    if (!field) this.set('');
    else if (name === 'esc') this.set(null);
    else if (name === 'enter' || phrase) return this.send(phrase ?? field.value, chat, at);
    else this.set(withKey(field, key));
    return true;
  }

  paste(text: string): void {
    if (this.field) this.set(withText(this.field, text));
  }

  private set(value: string | null): void {
    this.field = value === null ? null : { label: 'Say:', value, longest: LONGEST_MESSAGE, isChat: true };
    this.refusal = null;
  }

  /** A message that is refused stays in the field. */
  private async send(text: string, chat: Conversation, at: number): Promise<void> {
    const refusal = await chat.say(text);
    this.set(refusal === null || refusal === 'empty' ? null : text);
    [this.refusal, this.sentAt] = [this.field && refusal, at];
  }
}
