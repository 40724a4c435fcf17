import stringWidth from 'string-width';

/** Each drawing character has a stand-in of the same width, so a screen is laid out once for both alphabets. */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['┌┐└┘├┤┬┴┼', '+'],
  ['─·', '-'],
  ['│', '|'],
  ['╔╗╚╝║╟╢╤╧█▮', '#'],
  ['═▅▆▇', '='],
  ['▁▂▃▄', '_'],
  ['●º', 'o'],
  ['░', ':'],
  ['▲↑', '^'],
  ['▼↓', 'v'],
  ['▸→', '>'],
  ['◂←', '<'],
  // Without its tilde, a word may be another, and a rude one.
  ['…ñÑ', '~'],
  ['«»', '"'],
  ['\u00a0¿¡', ' '],
  ['⚑', '!'],
  ['★', '*'],
  ['♠', 'S'],
  ['♥', 'H'],
  ['♦', 'D'],
  ['♣', 'C'],
];

const STAND_IN = new Map(STAND_INS.flatMap(([glyphs, plain]) => [...glyphs].map((glyph) => [glyph, plain] as const)));

/** For text that has not been laid out yet, and so may change its width. */
export const respelled = (text: string): string =>
  text.replace(/[ñÑ¿¡]/g, (glyph) => (glyph === 'ñ' ? 'ny' : glyph === 'Ñ' ? 'Ny' : ''));

/** Whatever has no stand-in loses its accents, or becomes a question mark for each column that it took. */
export function toAscii(text: string): string {
  return text.replace(
    /\P{ASCII}/gu,
    (glyph) => STAND_IN.get(glyph) ?? /^[a-z]/i.exec(glyph.normalize('NFD'))?.[0] ?? '?'.repeat(stringWidth(glyph)),
  );
}
