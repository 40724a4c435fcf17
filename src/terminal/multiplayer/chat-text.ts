import type { Conversation } from '../../client/seat/multiplayer.ts';
import { printable } from '../../core/util/text.ts';
import type { ChatLine, ChatRefusal } from '../../room/chat.ts';
import { LONGEST_MESSAGE, PHRASES } from '../../room/chat.ts';
import type { Picture } from '../drawing/picture.ts';
import { widthOf, wrapped } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';

export const PHRASE_MENU = PHRASES.map((phrase, index) => `${index + 1} ${phrase}`).join('  ');

export const CHAT_REFUSALS: Readonly<Record<ChatRefusal, string>> = {
  empty: `Type say, and a message or a number: ${PHRASE_MENU}`,
  'too-long': `A message may have at most ${LONGEST_MESSAGE} characters.`,
  'too-soon': 'Give them a moment to read the last one.',
};

/** How long a message stays under the table, and how many do. */
const ON_SHOW = { ms: 30_000, messages: 2 };

export const messageText = ({ from, text }: ChatLine): string =>
  `${printable(from.name)}${from.isOnlooker ? ' (watching)' : ''}: "${text}"`;

/** What was said lately, on one line. Once a match is over, what onlookers said during it is new to its players, and in one played by turns, anything may be. */
export function latestMessages(
  { messages }: Conversation,
  columns: number,
  isOver: boolean,
  isByTurns: boolean,
): string {
  const fresh = messages
    .filter(({ at, from }) => isByTurns || Date.now() - at < ON_SHOW.ms || (isOver && from.isOnlooker))
    .slice(-ON_SHOW.messages);
  const all = fresh.map(messageText).join('   ');
  return widthOf(all) <= columns ? all : messageText(fresh[fresh.length - 1]);
}

/** As many of the latest messages as fit. */
export function chatPicture({ messages }: Conversation, { columns, rows }: Size): Picture {
  return rows > 0
    ? messages
        .slice(-rows)
        .flatMap((message) => wrapped(messageText(message), columns))
        .slice(-rows)
    : [];
}
