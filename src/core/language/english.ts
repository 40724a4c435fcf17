// The grammar that English messages share. Only a module of messages may import this.
import { grouped } from '../util/text.ts';
import type { Person } from './person.ts';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "a 6", "an 8", or with several numbers, "an 8 or 9". For the numbers on tiles. */
export const aNumber = (number: number | string | null): string =>
  `${/^(8|11)\b/.test(String(number)) ? 'an' : 'a'} ${number}`;

/** ` Did you mean canton?`, or nothing. */
export const didYouMean = (choice: string | null): string => (choice === null ? '' : ` Did you mean ${choice}?`);

/** In the middle of a sentence: "you", or "Ann". At its start, a person's `name` will do. */
export const them = ({ name, isYou }: Person): string => (isYou ? 'you' : name);

/** "your", or "Ann's". */
export const whose = ({ name, isYou }: Person): string => (isYou ? 'your' : `${name}'s`);

/** These two are for where the name has just been said. */
export const they = ({ isYou }: Person): string => (isYou ? 'you' : 'they');
export const their = ({ isYou }: Person): string => (isYou ? 'your' : 'their');

/** "You and Ann", or with `startsSentence` false, "you and Ann". */
export const everyone = (people: readonly Person[], startsSentence = true): string =>
  listed(people.map((person, index) => (index === 0 && startsSentence ? person.name : them(person))));

/** The form of a verb that goes with a subject, as in `agree(who, 'win', 'wins')`. */
export function agree(subject: Person | readonly Person[], plural: string, singular: string): string {
  const people = [subject].flat();
  return people.length > 1 || people[0].isYou ? plural : singular;
}
