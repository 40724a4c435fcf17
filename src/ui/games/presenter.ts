import type { ReactNode } from 'react';
import type { Ending, Pile, Seat, View } from '../../games/game.ts';
import type { Picture, Size } from '../art/picture.ts';
import type { Names } from '../text/names.ts';
import type { Lesson } from './lesson.ts';

/** A move, with the viewer's views on either side of it. If it ended a round, `after` is that round as it ended. */
export interface Event<V extends View = View, M = unknown> {
  readonly seat: Seat;
  readonly move: M;
  readonly before: V;
  readonly after: V;
}

/** What the player is pointing at. */
export interface Choice<M = unknown> {
  /** The legal moves, grouped under the things that the arrow and number keys pick: usually the tiles of the hand. */
  readonly slots: readonly (readonly M[])[];
  readonly slot: number | null;
  readonly move: M | null;
}

export interface TableProps<V extends View = View, M = unknown> {
  readonly view: V;
  readonly names: Names;
  readonly room: Size;
  readonly choice: Choice<M>;
  /** Whose turn it is, in words. */
  readonly prompt: string;
  /** Whether the player has asked to see what `peekAt` offers. */
  readonly peeking: boolean;
  /** The hidden tiles, when a replay turns them all face up. */
  readonly faceUp: readonly Pile[] | null;
}

/** A game in words: for line mode, for the lines under the table, and for the coach. */
export interface Words<V extends View = View, M = unknown> {
  /** How a round begins. */
  opening(view: V, names: Names): string;
  /** What one seat did in a run of moves. A `brief` account is for when space is short. */
  narrate(run: readonly Event<V, M>[], names: Names, brief: boolean): string;
  /** The table, for someone who cannot see it. */
  describe(view: V, names: Names): string[];
  /** What a move would do. */
  label(view: V, move: M, names: Names): string;
  /** Where a finished round's points came from. */
  explain?(ending: Ending<V>, names: Names): string[];
  /** One line for a newcomer. `move` is the one pointed at, if it is their turn. */
  coach(view: V, move: M | null): string;
  /** Tiles that the players may look at or leave a mystery. */
  peekAt?(view: V, names: Names): string | null;
}

/** How one game is shown. It is only ever handed a view, so it cannot give away what a seat may not see. */
export interface Presenter<V extends View = View, M = unknown> extends Words<V, M> {
  Table(props: TableProps<V, M>): ReactNode;
  /** The fewest rows that the table needs. */
  rows(options: V['options']): number;
  slots(view: V, legal: readonly M[]): M[][];
  /** Whether the position is in the middle of something that the players do together, and should not be dwelt on. */
  halfway?(view: V): boolean;
  /** A small drawing for the menu. */
  emblem(): Picture;
  readonly lesson: Lesson<V, M>;
}
