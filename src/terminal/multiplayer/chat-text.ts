import type { Conversation } from '../../client/seat/multiplayer.ts';
import { NOT_SENT } from '../../client/words/chat.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { printable } from '../../core/util/text.ts';
import type { ChatLine, ChatRefusal } from '../../room/chat.ts';
import { PHRASES } from '../../room/chat.ts';
import { worded } from '../../room/wording.ts';
import type { Picture } from '../drawing/picture.ts';
import { widthOf, wrapped } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';
import { m } from './messages.en.ts';

export const PHRASE_MENU: Message = m.phraseMenu({ phrases: PHRASES });

export const CHAT_REFUSALS: Readonly<Record<ChatRefusal, Message>> = {
  empty: m.nothingSaid({ phrases: PHRASE_MENU }),
  ...NOT_SENT,
};

/** How long a message stays under the table, and how many do. */
const ON_SHOW = { ms: 30_000, messages: 2 };

export const messageText = (t: Language, { from, text }: ChatLine): string =>
  t(m.said({ name: printable(worded(t, from.name)), isOnlooker: from.isOnlooker === true, text }));

/** What was said lately, on one line. Once a match is over, what onlookers said during it is new to its players, and in one played by turns, anything may be. */
export function latestMessages(
  t: Language,
  { messages }: Conversation,
  columns: number,
  isOver: boolean,
  isByTurns: boolean,
): string {
  const fresh = messages
    .filter(({ at, from }) => isByTurns || Date.now() - at < ON_SHOW.ms || (isOver && from.isOnlooker))
    .slice(-ON_SHOW.messages)
    .map((line) => messageText(t, line));
  const all = fresh.join('   ');
  return widthOf(all) <= columns ? all : fresh[fresh.length - 1];
}

/** As many of the latest messages as fit. */
export function chatPicture(t: Language, { messages }: Conversation, { columns, rows }: Size): Picture {
  return rows > 0
    ? messages
        .slice(-rows)
        .flatMap((message) => wrapped(messageText(t, message), columns))
        .slice(-rows)
    : [];
}
