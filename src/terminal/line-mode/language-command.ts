import { LANGUAGE_IDS, type LanguageChoice, languageIdIn } from '../../core/language/languages.ts';
import type { Message } from '../../core/language/message.ts';
import { m } from '../language.en.ts';

/** Does what `lang` asks for. `rest` follows that word. */
export function changeLanguage(language: LanguageChoice, rest: string): Message {
  const id = languageIdIn(rest);
  if (id) language.choose(id);
  return id ? m.chosen : m.whichLanguage({ ids: LANGUAGE_IDS });
}
