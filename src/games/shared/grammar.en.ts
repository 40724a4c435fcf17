// The English that the messages of several games share. Only a module of messages may import this.
import type { Unit } from '../../core/game/game.ts';
import { agree, counted, listed, them } from '../../core/language/english.ts';
import type { Person } from '../../core/language/person.ts';

/** "you hold", or "Ann holds", in the middle of a sentence. For a regular verb. */
export const does = (who: Person, verb: string): string => `${them(who)} ${agree(who, verb, `${verb}s`)}`;

/** `chance` is from 0 to 1. */
export function howOften(chance: number): string {
  if (chance < 0.05) return 'less than 1 time in 10';
  return chance >= 0.95 ? 'nearly every time' : `${counted(Math.round(chance * 10), 'time')} in 10`;
}

/** `points` must already have been rounded, by `roughly`. */
export const aboutPoints = (points: number, unit: Unit): string => `about ${counted(points, unit)}`;

/** More tiles than this are counted, not named. */
const MOST_NAMED = 3;

/** As in "5-2 and 3-1", or "4 tiles". */
export function some(tiles: readonly string[]): string {
  return tiles.length > MOST_NAMED ? `${tiles.length} tiles` : listed(tiles) || 'no tile';
}

/** As in "the unseen 5-2 and 3-1", or "4 unseen tiles". */
export function someUnseen(tiles: readonly string[]): string {
  if (tiles.length === 0) return 'no unseen tile';
  return tiles.length > MOST_NAMED ? `${tiles.length} unseen tiles` : `the unseen ${listed(tiles)}`;
}
