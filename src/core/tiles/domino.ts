import { range } from '../util/lists.ts';
import type { Tile } from './tile.ts';

export interface Domino extends Tile {
  readonly high: number;
  readonly low: number;
  readonly pips: number;
}

export const HIGHEST_NUMBER = 12;

const idOf = (high: number, low: number): number => (high * (high + 1)) / 2 + low;

const ALL: readonly Domino[] = range(HIGHEST_NUMBER + 1).flatMap((high) =>
  range(high + 1).map((low) => ({ id: idOf(high, low), name: `${high}-${low}`, high, low, pips: high + low })),
);

const BY_NAME = new Map(ALL.map((tile) => [tile.name, tile]));

const SETS = range(HIGHEST_NUMBER + 1).map((highest) => ALL.filter((tile) => tile.high <= highest));

/** The double-`highest` set. */
export const dominoSet = (highest: number): readonly Domino[] => SETS[highest];

export const DOUBLE_SIX = dominoSet(6);

export function domino(a: number, b: number): Domino {
  return ALL[a > b ? idOf(a, b) : idOf(b, a)];
}

/** Two halves with almost anything between them, or two digits alone, perhaps in brackets. */
export const DOMINO_SPELLING = String.raw`[\[({<]? ?(?:(\d\d?)(?: ?[\p{Pd}−|│¦:;,./\\_x×*+~] ?| )(\d\d?)|(\d)(\d)) ?[\])}>]?`;

const DOMINO = new RegExp(`^${DOMINO_SPELLING}$`, 'iu');

/** The halves in the order that they were written. */
export const halvesIn = (text: string): number[] | undefined => DOMINO.exec(text)?.slice(1).filter(Boolean).map(Number);

/** Reads `6-2`, `2-6`, `[6|2]`, `6:2` and the like. */
export function parseDomino(text: string): Domino | null {
  const named = BY_NAME.get(text);
  if (named) return named;
  const halves = halvesIn(text);
  return halves?.every((half) => half <= HIGHEST_NUMBER) ? domino(halves[0], halves[1]) : null;
}

export const isDouble = (tile: Domino): boolean => tile.high === tile.low;

export const shows = (tile: Domino, number: number): boolean => tile.high === number || tile.low === number;

export const otherHalf = (tile: Domino, number: number): number => tile.pips - number;

/** Orders tiles by pips, then by the larger half. */
export const weight = (tile: Domino): number => tile.pips * (HIGHEST_NUMBER + 1) + tile.high;

export function pipsIn(tiles: readonly Domino[]): number {
  let pips = 0;
  for (const tile of tiles) pips += tile.pips;
  return pips;
}
