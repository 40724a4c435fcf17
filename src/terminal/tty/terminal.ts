import type { Readable } from 'node:stream';
import type { LanguageChoice } from '../../core/language/languages.ts';
import type { Language } from '../../core/language/message.ts';
import { respelled, toAscii } from '../../core/util/ascii.ts';
import { printable } from '../../core/util/text.ts';
import type { TokenBucket } from '../../core/util/token-bucket.ts';
import { type Colours, inColours } from './colours.ts';
import { withoutTargets } from './targets.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** One person's terminal: this process's own, or one at the far end of a connection. */
export interface Terminal {
  readonly input: Readable;
  /** Whether a person is typing, and not a program. */
  readonly interactive: boolean;
  readonly language: LanguageChoice;
  /** Follows the `language`, and is spelt for this terminal. */
  readonly t: Language;
  readonly colours: Colours;
  readonly ascii: boolean;
  readonly size: Size;
  /** As a guest's ssh client names it, which may be nonsense. */
  readonly timeZone?: string;
  /** Where input must be limited, keys beyond this are dropped, and lines wait for it. */
  readonly keyAllowance?: TokenBucket;
  /** Returns a function that stops the listening. */
  onResize(listener: () => void): () => void;
  /** These two send their text as it is. */
  write(text: string): void;
  writeError(text: string): void;
}

/** The parts of a terminal that say how words come out on it. */
export const speaking = (language: LanguageChoice, ascii: boolean): Pick<Terminal, 'language' | 't' | 'ascii'> => ({
  language,
  ascii,
  t: ascii ? (message) => respelled(language.t(message)) : language.t,
});

/** Everything is drawn once, in Unicode and 256 colours, and passes through here on its way to each terminal. */
export function adapted({ ascii, colours }: Terminal, text: string): string {
  return inColours(withoutTargets(ascii ? toAscii(text) : text), colours);
}

export function say(terminal: Terminal, lines: string | readonly string[]): void {
  const text = [lines].flat().map((line) => `${line}\n`);
  if (text.length > 0) terminal.write(adapted(terminal, text.join('')));
}

export function warn(terminal: Terminal, message: string): void {
  terminal.writeError(adapted(terminal, `${message.split('\n').map(printable).join('\n')}\n`));
}

export function ring(terminal: Terminal): void {
  if (terminal.interactive) terminal.write('\u0007');
}
