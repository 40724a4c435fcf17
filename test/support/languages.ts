import { LANGUAGES } from '../../src/cli/languages.ts';
import { LanguageChoice } from '../../src/core/language/languages.ts';
import { speaking } from '../../src/terminal/tty/terminal.ts';

export const spanish = LANGUAGES.es;

/** Set-ups for `each`, as `[tag, id, options, t]`. Spanish has each game's first, and those with most players. */
export function inEachLanguage(setups) {
  const isWanted = ([id, options]) => options.players === 8 || setups.find(([first]) => first === id)[1] === options;
  return [
    ...setups.map((setup) => ['en', ...setup, LANGUAGES.en]),
    ...setups.filter(isWanted).map((setup) => ['es', ...setup, spanish]),
  ];
}

/** The parts of a terminal that put messages into words. */
export const spoken = (id = 'en', ascii = false) => speaking(new LanguageChoice(LANGUAGES, id), ascii);
