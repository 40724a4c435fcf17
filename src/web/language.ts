import { useSyncExternalStore } from 'react';
import { LanguageChoice, type LanguageId, type Languages, languageIdIn } from '../core/language/languages.ts';
import { english, type Language, languageOf } from '../core/language/message.ts';
import type { Dictionary } from '../core/language/translation.ts';
import { preference, remember } from './preferences.ts';
import { queryNow } from './routes.ts';

let spanish: Dictionary = {};

export const language = new LanguageChoice(
  { en: english, es: languageOf((code, inEnglish) => spanish[code] ?? inEnglish) },
  'en',
);

/** Fetches a language, and changes the page to it. */
export async function speak(id: LanguageId): Promise<void> {
  if (id === 'es') spanish = (await import('./spanish-bundle.ts')).SPANISH;
  document.documentElement.lang = id;
  if (id !== language.id) language.choose(id);
}

/** The same at the reader's wish, which this browser then keeps. */
export const chooseLanguage = (id: LanguageId): Promise<void> => speak(id).then(() => remember({ language: id }));

export const firstLanguage = (): LanguageId =>
  [queryNow().get('lang'), String(preference('language')), ...navigator.languages].map(languageIdIn).find(Boolean) ??
  'en';

/** Both follow the choice, so what keeps one stays right. They are two so that React sees a change. */
const FOLLOWERS: Languages = { en: (message) => language.t(message), es: (message) => language.t(message) };

export const useLanguage = (): Language => FOLLOWERS[useSyncExternalStore(language.subscribe, () => language.id)];
