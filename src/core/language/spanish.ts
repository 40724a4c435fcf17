// The grammar that Spanish messages share. Only a module of messages may import this.
import type { Unit } from '../game/game.ts';
import type { PlayerKind } from '../match/seats.ts';
import type { Person } from './person.ts';

/** A point or a comma between thousands is a decimal mark in half of the countries, so long numbers have spaces. */
export const grouped = (number: number): string =>
  Math.abs(number) < 10_000 ? String(number) : String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, '\u00a0');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const UNITS: Readonly<Record<Unit, string>> = { point: 'punto', mark: 'marca' };

/** A bot's level follows its noun, as in "el bot difícil". Flags take the English. */
export const KINDS: Readonly<Record<PlayerKind, string>> = {
  human: 'persona',
  random: 'al azar',
  easy: 'fácil',
  medium: 'medio',
  hard: 'difícil',
  external: 'externo',
};

/** Before its own sound, "y" becomes "e", and "o" becomes "u". */
function joinerBefore(word: string, joiner: 'y' | 'o'): string {
  if (joiner === 'y') return /^h?[ií](?![aeo])/i.test(word) ? 'e' : 'y';
  return /^(h?[oó]|8|11\b)/i.test(word) ? 'u' : 'o';
}

export function listed(items: readonly (string | number)[], joiner: 'y' | 'o' = 'y'): string {
  if (items.length < 2) return items.join('');
  const last = String(items.at(-1));
  return `${items.slice(0, -1).join(', ')} ${joinerBefore(last, joiner)} ${last}`;
}

/** ` ¿Quisiste decir canton?`, or nothing. */
export const didYouMean = (choice: string | null): string => (choice === null ? '' : ` ¿Quisiste decir ${choice}?`);

/** In the middle of a sentence: "tú", or "Ana". At its start, a person's `name` will do. */
export const subject = ({ name, isYou }: Person): string => (isYou ? 'tú' : name);

/** After a preposition: "ti", or "Ana". */
export const object = ({ name, isYou }: Person): string => (isYou ? 'ti' : name);

/** "Ana y tú": the reader comes last. */
export const everyone = (people: readonly Person[], startsSentence = true): string =>
  listed(
    people
      .toSorted((a, b) => Number(a.isYou) - Number(b.isYou))
      .map((person, index) => (index === 0 && startsSentence ? person.name : subject(person))),
  );

/** The form of a verb for the reader, for another person, or for several, who are "ustedes" if the reader is one. */
export function agree(who: Person | readonly Person[], you: string, one: string, several = `${one}n`): string {
  const people = [who].flat();
  if (people.length !== 1) return several;
  return people[0].isYou ? you : one;
}

/** A subject and its verb, in the middle of a sentence: "tienes", "Ana tiene", or "Ana y tú tienen". */
export function does(who: Person | readonly Person[], you: string, one: string, several?: string): string {
  const people = [who].flat();
  const verb = agree(people, you, one, several);
  return people.length === 1 && people[0].isYou ? verb : `${everyone(people, false)} ${verb}`;
}

/** The same at the start of a sentence. A name keeps the case in which it was typed. */
export const Does = (who: Person | readonly Person[], you: string, one: string, several?: string): string =>
  does(who, you.charAt(0).toUpperCase() + you.slice(1), one, several);

/** "tu mano", or "la mano de Ana". `thing` comes with its article. */
export function ownedBy({ name, isYou }: Person, thing: `${'el' | 'la' | 'los' | 'las'} ${string}`): string {
  if (!isYou) return `${thing} de ${name}`;
  const [article, ...words] = thing.split(' ');
  return `${article.endsWith('s') ? 'tus' : 'tu'} ${words.join(' ')}`;
}
