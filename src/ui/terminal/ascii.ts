/** Each drawing character has a stand-in of the same width, so a screen is laid out once for both alphabets. */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['┌┐└┘├┤┬┴┼', '+'],
  ['─·', '-'],
  ['│', '|'],
  ['╔╗╚╝║╟╢╤╧█', '#'],
  ['═', '='],
  ['●', 'o'],
  ['░', ':'],
  ['▲↑', '^'],
  ['▼↓', 'v'],
  ['▸→', '>'],
  ['◂←', '<'],
  ['…', '~'],
  ['♠', 'S'],
  ['♥', 'H'],
  ['♦', 'D'],
  ['♣', 'C'],
];

const STAND_IN = new Map(STAND_INS.flatMap(([glyphs, plain]) => [...glyphs].map((glyph) => [glyph, plain] as const)));

let asciiOnly = false;

export function setAsciiOnly(wanted: boolean): void {
  asciiOnly = wanted;
}

/** Everything that a person reads passes through here on its way out. */
export function inAlphabet(text: string): string {
  if (!asciiOnly) return text;
  return text.replace(
    /\P{ASCII}/gu,
    (glyph) => STAND_IN.get(glyph) ?? /^[a-z]/i.exec(glyph.normalize('NFD'))?.[0] ?? '?',
  );
}
