import type { Game } from '../../core/game/game.ts';
import type { Options, OptionValue, OptionValues } from '../../core/game/options.ts';
import { flagOf, offFlagOf } from '../../core/game/options.ts';
import { toAscii } from '../../core/util/ascii.ts';
import { printable } from '../../core/util/text.ts';

/** One word for a POSIX shell. What cannot be shown as it is goes in as the bytes that spell it. */
export function shellWord(text: string, ascii = false): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  if (printable(text) === text && (!ascii || toAscii(text) === text)) return `'${text.replaceAll("'", "'\\''")}'`;
  const spelled = [...new TextEncoder().encode(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    return /[\w ]/.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`;
  });
  return `$'${spelled.join('')}'`;
}

export function flag(key: string, value: OptionValue, ascii = false): string {
  if (typeof value === 'boolean') return value ? flagOf(key) : offFlagOf(key);
  const text = String(value);
  return `${flagOf(key)}${text.startsWith('-') ? '=' : ' '}${shellWord(text, ascii)}`;
}

export interface Setting {
  readonly key: string;
  readonly value: OptionValue;
}

/** Leaves out each option that the defaults would supply anyway. */
export function unusualOptions(game: Game, options: Options): Setting[] {
  const settlesAlike = (given: Partial<Options>): boolean => {
    try {
      return JSON.stringify(game.settle(given)) === JSON.stringify(options);
    } catch {
      return false;
    }
  };
  let needed: OptionValues = options;
  for (const key of Object.keys(options)) {
    const { [key]: _dropped, ...fewer } = needed;
    if (settlesAlike(fewer)) needed = fewer;
  }
  return Object.entries(needed).flatMap(([key, value]) => (value === undefined ? [] : { key, value }));
}

export const optionFlags = (game: Game, options: Options): string[] =>
  unusualOptions(game, options).map(({ key, value }) => flag(key, value));
