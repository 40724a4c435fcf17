import type { Move, View } from '../../core/game/game.ts';
import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { highestFirst } from './hands.ts';

/** A key, and what it does. */
export type KeyTip = readonly [key: string, action: Message];

/** What the player is pointing at. */
export interface Choice<M extends Move = Move> {
  /** The legal moves, grouped under the things that the arrow and number keys pick: usually the tiles of the hand. */
  readonly slots: readonly (readonly M[])[];
  readonly slot: number | null;
  readonly move: M | null;
}

/** A key that only this game has. */
export interface GameKey<V extends View = View> {
  readonly key: string;
  /** Another key that does the same. */
  readonly also?: string;
  /** For the line of keys under the table, and for the help page. */
  readonly tip?: Message;
  readonly help: Message;
  /** The label of a button that does the same, for a screen with no keyboard. */
  readonly button?: Message;
  /** Returns what to say, and where the tile that was picked now is, if it has moved. */
  press(view: V, slot: number | null): { readonly notice: Message | null; readonly slot?: number | null };
}

/** How a game's moves are picked on one screen. It may remember how that screen's player likes their hand. */
export interface Picker<V extends View = View, M extends Move = Move> {
  /** With `marks`, a tile's first move is the one that its mark promises. */
  slots(view: V, legal: readonly M[], marks?: boolean): M[][];
  /** Whether there is never a tile to pick, only a move. */
  readonly hasOneSlot?: true;
  /** While the slots are not tiles: the keys that pick one, for the key bar. */
  pickingTip?(choice: Choice<M>): KeyTip | undefined;
  /** While a digit is not a slot's place: the slot that it picks, or -1. */
  slotForDigit?(choice: Choice<M>, digit: number): number | undefined;
  keys?(): readonly GameKey<V>[];
}

/** A slot for each tile. A move that needs no tile is in them all, or if some tiles can be played, in theirs. */
export function slotsFor<M extends HandMove>(tiles: readonly Domino[], legal: readonly M[]): M[][] {
  const isPlayable = (tile: Domino): boolean => legal.some((move) => move.tile === tile);
  const stuck = !tiles.some(isPlayable);
  return tiles.map((tile) => (stuck || isPlayable(tile) ? legal.filter((move) => (move.tile ?? tile) === tile) : []));
}

export const slotsByTile = <M extends HandMove>({ hand }: RoundView, legal: readonly M[]): M[][] =>
  slotsFor(highestFirst(hand), legal);

/** For a game whose tiles are marked with their `points`. */
export const slotsByPoints =
  <V extends RoundView, M extends HandMove>(points: (view: V, move: M) => number) =>
  (view: V, legal: readonly M[], marks = true): M[][] =>
    slotsByTile(view, marks ? legal.toSorted((a, b) => points(view, b) - points(view, a)) : legal);
