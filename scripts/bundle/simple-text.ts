// biome-ignore-start lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character
/** And the links that mark what can be clicked. */
export const COLOUR_CODES = /\u001b\[[\d;]*m|\u001b\]8;;[^\u0007]*\u0007/g;

/** Text in which every character stands alone and is one column wide: Latin letters and what tiles are drawn with. */
export const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u00ff…←-↓─-╬▀-█░▮▲▸▼◂●⚑♠♣♥♦]*$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
