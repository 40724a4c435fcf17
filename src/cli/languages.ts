import { isatty } from 'node:tty';
import { type LanguageId, type Languages, languageIdIn } from '../core/language/languages.ts';
import { english, languageOf } from '../core/language/message.ts';
import { languageOfLocale } from '../terminal/tty/colours.ts';
import { settingsNow } from './settings-now.ts';
import { SPANISH } from './spanish-bundle.ts';

export const LANGUAGES: Languages = { en: english, es: languageOf((code, inEnglish) => SPANISH[code] ?? inEnglish) };

/** Scripts read what is piped, so it does not change with the settings or the locale. */
export const isReadByAPerson = (): boolean => isatty(0) && isatty(1);

/** Commander needs its language before it parses, to have its help and its complaints in it. */
function flagIn(words: readonly string[]): LanguageId | null {
  const at = words.findLastIndex((word) => /^--lang(=|$)/.test(word));
  return at < 0 ? null : languageIdIn(words[at].split('=')[1] ?? words[at + 1]);
}

/** The language until the settings have been read, in which to complain of them. */
export const firstLanguage = (): LanguageId =>
  flagIn(process.argv) ?? (isReadByAPerson() ? languageOfLocale(process.env) : 'en');

export const languageInSettings = (): LanguageId | null =>
  isReadByAPerson() && !flagIn(process.argv) ? languageIdIn(settingsNow().values.language) : null;
