// biome-ignore-start lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character
export const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** Text in which every character stands alone and is one column wide: Latin letters and what tiles are drawn with. */
export const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u00ff…←-↓─-╬█░▲▸▼◂●⚑♠♣♥♦]*$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
