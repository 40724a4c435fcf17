import type { Key } from '../../client/play/keys.ts';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { PHRASES } from '../../room/chat.ts';
import { alarm, faint } from '../drawing/palette.ts';
import { useNavigation } from '../tty/App.tsx';
import type { Listener } from '../tty/key-queue.ts';
import { clickable } from '../tty/targets.ts';
import type { Terminal } from '../tty/terminal.ts';
import { fieldLine } from '../widgets/typing.ts';
import { useRedraw } from '../widgets/use-redraw.ts';
import { ChatField } from './chat-field.ts';
import { CHAT_REFUSALS } from './chat-text.ts';
import { m } from './messages.en.ts';

const SENDING: readonly KeyTip[] = [
  ['enter', m.send],
  ['esc', m.cancel],
];

/** One for each terminal, so that a message goes on being typed when a table starts and takes the screen. */
const FIELDS = new WeakMap<Terminal, ChatField>();

/** What a screen needs to let its player talk. */
export interface ChatInput {
  /** False if the key is not one for the chat. Later keys must wait for a promise. */
  press(key: Key): boolean | Promise<void>;
  /** For `useKeys`. */
  readonly listener: Omit<Listener, 'onKey'>;
  /** While the field is open, these take the place of the screen's own. */
  readonly keys: readonly KeyTip[] | null;
  /** The open field, and what is under it. */
  readonly lines: readonly string[];
}

export function useChat(chat: Conversation | undefined): ChatInput {
  const { t, area, terminal } = useNavigation();
  const redraw = useRedraw();
  const chatField = FIELDS.get(terminal) ?? new ChatField(t);
  FIELDS.set(terminal, chatField);
  const { field, refusal } = chatField;
  const phrases = PHRASES.map((phrase, index) => clickable(`phrase:${index}`, `${index + 1} ${faint(t(phrase))}`));
  return {
    press(key) {
      const isTaken = chat !== undefined && chatField.press(key, chat);
      if (isTaken instanceof Promise) return isTaken.then(redraw);
      if (isTaken) redraw();
      return isTaken;
    },
    listener: {
      typing: Boolean(field),
      onPaste(text) {
        chatField.paste(text);
        redraw();
      },
    },
    keys: field && SENDING,
    lines: field
      ? [fieldLine(field, area.columns), refusal ? alarm(t(CHAT_REFUSALS[refusal])) : phrases.join('  ')]
      : [],
  };
}
