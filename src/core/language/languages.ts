import { unaccented } from '../util/text.ts';
import type { Language } from './message.ts';

export const LANGUAGE_IDS = ['en', 'es'] as const;

export type LanguageId = (typeof LANGUAGE_IDS)[number];

export type Languages = Readonly<Record<LanguageId, Language>>;

/** Each in itself, so that someone who cannot read the screen can still find theirs. */
export const LANGUAGE_NAMES: Readonly<Record<LanguageId, string>> = { en: 'English', es: 'Español' };

const OTHER_NAMES: Readonly<Record<LanguageId, readonly string[]>> = {
  en: ['english', 'ingles'],
  es: ['espanol', 'castellano', 'spanish'],
};

/** The language of a locale, as in `es_DO.UTF-8` or `es-MX`, or of a name. Null if it is none of ours. */
export function languageIdIn(text: string | null | undefined): LanguageId | null {
  const [word] = unaccented(text ?? '').split(/[^a-z]/);
  return LANGUAGE_IDS.find((id) => id === word || OTHER_NAMES[id].includes(word)) ?? null;
}

/** One person's language. They may change it at any time, and `t` follows. */
export class LanguageChoice {
  private readonly listeners = new Set<(id: LanguageId) => void>();

  constructor(
    readonly languages: Languages,
    public id: LanguageId,
  ) {}

  readonly t: Language = (message) => this.languages[this.id](message);

  /** The one that a key for changing the language leads to. */
  get next(): LanguageId {
    return LANGUAGE_IDS[(LANGUAGE_IDS.indexOf(this.id) + 1) % LANGUAGE_IDS.length];
  }

  choose(id: LanguageId): void {
    this.id = id;
    for (const listener of [...this.listeners]) listener(id);
  }

  /** Returns a function that stops the listening. */
  readonly subscribe = (listener: (id: LanguageId) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}
