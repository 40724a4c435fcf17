import type { ReactNode } from 'react';
import type { Ending, Move, Pile, Seat, View } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Picture } from '../../terminal/drawing/picture.ts';
import type { KeyTip } from '../../terminal/tty/panel.ts';
import type { Size } from '../../terminal/tty/terminal.ts';
import type { Reasons } from './contrast.ts';
import type { Lesson } from './guide.ts';
import type { Tempo } from './tempo.ts';

/** A move, with the viewer's views on either side of it. If it ended a round, `after` is that round as it ended. */
export interface Event<V extends View = View, M extends Move = Move> {
  readonly seat: Seat;
  readonly move: M;
  readonly before: V;
  readonly after: V;
}

/** What the player is pointing at. */
export interface Choice<M extends Move = Move> {
  /** The legal moves, grouped under the things that the arrow and number keys pick: usually the tiles of the hand. */
  readonly slots: readonly (readonly M[])[];
  readonly slot: number | null;
  readonly move: M | null;
}

export interface TableProps<V extends View = View, M extends Move = Move> {
  readonly view: V;
  readonly names: Names;
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  /** The last move of this round. */
  readonly previous: M | null;
  readonly area: Size;
  /** How many rows `area` is short of the usual, to make way for a hint. They come out of the size of the tiles. */
  readonly lentRows?: number;
  readonly choice: Choice<M>;
  /** Whether to mark what each move would score. */
  readonly marks: boolean;
  /** Whose turn it is, in words. */
  readonly prompt: string;
  /** The hidden tiles, when a replay turns them all face up. */
  readonly faceUp: readonly Pile[] | null;
}

/** A game in words: for line mode, for the lines under the table, and for the coach. */
export interface Words<V extends View = View, M extends Move = Move> {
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
  /** A bit for each number that a seat's knocks and draws have shown it to be without. */
  lacks?(view: V, seat: Seat): number;
  /** What tiles that are held come to, where that is not their pips. */
  worthOf?(view: V, tiles: readonly Domino[]): string;
  /** What the tracker says of the unseen tiles, where numbers and knocks are not what matters. */
  track?(view: V, unseen: readonly Domino[], names: Names): string[];
  /** One line for a newcomer. `move` is the one pointed at, if it is their turn. */
  coach(view: V, move: M | null): string;
}

/** A key that only this game has. */
export interface GameKey<V extends View = View> {
  readonly key: string;
  /** Another key that does the same. */
  readonly also?: string;
  /** For the line of keys under the table, and for the help page. */
  readonly tip?: string;
  readonly help: string;
  /** Returns what to say, and where the tile that was picked now is, if it has moved. */
  press(view: V, slot: number | null): { readonly notice: string; readonly slot?: number | null };
}

/** A word that only this game has, in line mode. */
export interface GameCommand<V extends View = View> {
  readonly word: string;
  readonly help: string;
  reply(view: V, names: Names): string;
}

/** A hand whose result is certain. */
export interface LayDown<M extends Move = Move> {
  /** The next move of those that make it so. */
  readonly move: M;
  /** What is certain, as a sentence. */
  readonly claim: string;
}

/** A game's table on one screen. It may remember how that screen's player likes it. */
export interface Renderer<V extends View = View, M extends Move = Move> {
  Draw(props: TableProps<V, M>): ReactNode;
  /** The fewest rows in which it can show all that it does in `area`. Left out, it is `FEWEST_TABLE_ROWS`. */
  fewestRows?(props: TableProps<V, M>): number;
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

/** How one game is shown. It is only ever handed a view, so it cannot give away what a seat may not see. */
export interface Presenter<V extends View = View, M extends Move = Move> extends Words<V, M> {
  newRenderer(): Renderer<V, M>;
  /** The rows that the table wants in the smallest window. */
  rows(options: V['options']): number;
  /** All that has been laid, however many rows that takes, in a game whose table may leave some of it out. */
  layout?(view: V, names: Names, columns: number): Picture;
  /** Which kind of the game these options make it, for the title. */
  variety?(options: V['options']): string;
  /** An option that sets the others' defaults. The menu shows it, and keeps the rest behind it. */
  readonly mainOption?: string;
  /** Whether the tracker groups tiles by their pip totals, as numbers need not match. */
  readonly tracksTotals?: true;
  /** Whether the table itself tells the last move, so that no line under it need. */
  readonly showsItsNews?: true;
  /** By default, `IN_TURN`. */
  readonly tempo?: Tempo<V>;
  /** In a game where a certain hand can be laid down: this one, if the viewer is on turn and can see that it is. */
  layDown?(view: V): LayDown<M> | null;
  /** A key that saves the player some choices just now. It takes the coach's line when that is free. */
  shortcut?(view: V): string | undefined;
  readonly commands?: readonly GameCommand<V>[];
  /** A small drawing for the menu. */
  emblem(): Picture;
  /** Left out in a game of pure luck. */
  readonly reasons?: Reasons<V, M>;
  readonly lesson: Lesson<V, M>;
}
