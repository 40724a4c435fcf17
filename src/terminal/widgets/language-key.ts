import { LANGUAGE_NAMES, type LanguageChoice } from '../../core/language/languages.ts';
import { m } from '../../core/util/messages.en.ts';
import type { KeyTip } from '../../games/shared/picking.ts';

export const LANGUAGE_KEY = '/';

/** Names the language that the key leads to. */
export const languageTip = ({ next }: LanguageChoice): KeyTip => [
  LANGUAGE_KEY,
  m.foreign({ text: LANGUAGE_NAMES[next] }),
];
