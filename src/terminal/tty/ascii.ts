import stringWidth from 'string-width';
import type { Environment } from './colours.ts';

/** Each drawing character has a stand-in of the same width, so a screen is laid out once for both alphabets. */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['┌┐└┘├┤┬┴┼', '+'],
  ['─·', '-'],
  ['│', '|'],
  ['╔╗╚╝║╟╢╤╧█▮', '#'],
  ['═▅▆▇', '='],
  ['▁▂▃▄', '_'],
  ['●', 'o'],
  ['░', ':'],
  ['▲↑', '^'],
  ['▼↓', 'v'],
  ['▸→', '>'],
  ['◂←', '<'],
  ['…', '~'],
  ['⚑', '!'],
  ['♠', 'S'],
  ['♥', 'H'],
  ['♦', 'D'],
  ['♣', 'C'],
];

const STAND_IN = new Map(STAND_INS.flatMap(([glyphs, plain]) => [...glyphs].map((glyph) => [glyph, plain] as const)));

export function localeLacksUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}

/** Whatever has no stand-in loses its accents, or becomes a question mark for each column that it took. */
export function toAscii(text: string): string {
  return text.replace(
    /\P{ASCII}/gu,
    (glyph) => STAND_IN.get(glyph) ?? /^[a-z]/i.exec(glyph.normalize('NFD'))?.[0] ?? '?'.repeat(stringWidth(glyph)),
  );
}
