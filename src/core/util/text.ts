import { distance } from 'fastest-levenshtein';
import { quietly } from './errors.ts';
import { best } from './lists.ts';

/** Control codes, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text from a user, file or bot, made safe to show on one line. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '?');

/** A stranger's value, safe and short enough to stand in a message. */
export function quoted(value: unknown, longest = 60): string {
  const text = typeof value === 'string' ? value : (quietly(() => JSON.stringify(value) ?? String(value)) ?? '[...]');
  return `"${printable(text.length > longest ? `${text.slice(0, longest)}...` : text)}"`;
}

/** Makes JSON safe to print: `JSON.stringify` alone lets the control codes above 126 through. */
export function escapedControls(json: string): string {
  return json.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const jsonText = (value: unknown): string => escapedControls(JSON.stringify(value));

/** Folds away letter case and stray spaces. */
export const folded = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, ' ');

/** Folds away accents too. */
export const unaccented = (text: string): string => folded(text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));

/** What each spelling means, from each meaning's spellings with spaces between them. */
export const spellings = <T extends string>(groups: Readonly<Record<T, string>>): ReadonlyMap<string, T> =>
  new Map(
    (Object.entries(groups) as [T, string][]).flatMap(([meaning, words]) =>
      words.split(' ').map((word) => [word, meaning] as const),
    ),
  );

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** 1000 as "1,000". `toLocaleString` would load the locale tables while the first table waits. */
export const grouped = (number: number): string => String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');

/** The choice that was probably meant, or null when none is close. */
export function nearest(typed: string, choices: readonly string[]): string | null {
  const word = folded(typed).slice(0, 40);
  const choice = best(choices, (each) => -distance(word, each.toLowerCase()));
  return distance(word, choice.toLowerCase()) <= Math.min(2, choice.length / 2) ? choice : null;
}
