// The Spanish that the messages of several games share. Only a module of messages may import this.
// A move's name in a sentence may begin with "el", so no message puts "a" or "de" before one.
import type { Unit } from '../../core/game/game.ts';
import type { Person } from '../../core/language/person.ts';
import { counted, Does, listed, UNITS } from '../../core/language/spanish.ts';

export const SIDES = { left: 'izquierda', right: 'derecha', up: 'arriba', down: 'abajo', ends: 'ambas puntas' };

export const PLACES = {
  left: 'a la izquierda',
  right: 'a la derecha',
  up: 'arriba',
  down: 'abajo',
  ends: 'con ambas puntas',
};

export const KINDS = { pair: 'par', triplet: 'trío' };

/** Tiles and numbers each take the article: "el 5-2 y el 3-1", "el 4 o el 2". */
export const the = (items: readonly (string | number)[], joiner: 'y' | 'o' = 'y'): string =>
  listed(
    items.map((item) => `el ${item}`),
    joiner,
  );

/** After a negative: "6", or "6, 4 ni 2". */
export const neither = (items: readonly (string | number)[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ni ${items.at(-1)}`;

const PLURALS = 'blancos unos doses treses cuatros cincos seises sietes ochos nueves dieces onces doces'.split(' ');

/** The numbers that someone is without, after a negative: "seises ni blancos". */
export const noneOf = (numbers: readonly number[]): string =>
  neither(numbers.map((number) => PLURALS[number] ?? number));

/** Before a verb: "te", or "a Ana le". */
export const toThem = ({ name, isYou }: Person): string => (isYou ? 'te' : `a ${name} le`);

/** "Anotas", "Ana anota" or "Ana y tú anotan". */
export const theyScore = (people: readonly Person[]): string => Does(people, 'anotas', 'anota');

/** "Mano 2. ", or nothing in the first round. */
export const roundNumber = (round: number): string => (round > 1 ? `Mano ${round}. ` : '');

/** `chance` is from 0 to 1. */
export function howOften(chance: number): string {
  if (chance < 0.05) return 'menos de 1 vez de cada 10';
  return chance >= 0.95 ? 'casi siempre' : `${counted(Math.round(chance * 10), 'vez', 'veces')} de cada 10`;
}

/** `points` must already have been rounded, by `roughly`. */
export function aboutPoints(points: number, unit: Unit): string {
  const about = points === 1 ? 'más o menos' : { point: 'unos', mark: 'unas' }[unit];
  return `${about} ${counted(points, UNITS[unit])}`;
}

/** More tiles than this are counted, not named. */
const MOST_NAMED = 3;

/** As in "el 5-2 y el 3-1", or "4 fichas". */
export function some(tiles: readonly string[]): string {
  return tiles.length > MOST_NAMED ? `${tiles.length} fichas` : the(tiles) || 'ninguna ficha';
}

/** As in "2 fichas sin ver (5-2, 3-1)", or "4 fichas sin ver". It goes before its verb, since it may be a negative. */
export function someUnseen(tiles: readonly string[]): string {
  if (tiles.length === 0) return 'ninguna ficha sin ver';
  return `${counted(tiles.length, 'ficha')} sin ver${tiles.length > MOST_NAMED ? '' : ` (${tiles.join(', ')})`}`;
}

/** The same, with the verb that agrees: "4 fichas sin ver podrían". */
export const could = (unseen: readonly string[]): string =>
  `${someUnseen(unseen)} ${unseen.length > 1 ? 'podrían' : 'podría'}`;
