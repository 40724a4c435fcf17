import { LANGUAGES } from '../../src/cli/languages.ts';
import { LanguageChoice } from '../../src/core/language/languages.ts';
import { speaking } from '../../src/terminal/tty/terminal.ts';

export const spanish = LANGUAGES.es;

/** For `describe.each`. */
export const EACH_LANGUAGE = Object.entries(LANGUAGES);

/** The parts of a terminal that put messages into words. */
export const spoken = (id = 'en', ascii = false) => speaking(new LanguageChoice(LANGUAGES, id), ascii);
