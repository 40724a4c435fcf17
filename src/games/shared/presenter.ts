import type { Ending, Move, Seat, View } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Tempo } from './tempo.ts';

/** A move, with the viewer's views on either side of it. If it ended a round, `after` is that round as it ended. */
export interface Event<V extends View = View, M extends Move = Move> {
  readonly seat: Seat;
  readonly move: M;
  readonly before: V;
  readonly after: V;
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
  worthOf?(view: V, tiles: readonly Domino[]): Message;
  /** What the tracker says of the unseen tiles, where numbers and knocks are not what matters. */
  track?(view: V, unseen: readonly Domino[], names: Names): string[];
  /** One line for a newcomer. `move` is the one pointed at, if it is their turn. */
  coach(view: V, move: M | null): Message;
}

/** A word that only this game has, in line mode. */
export interface GameCommand<V extends View = View> {
  readonly word: string;
  readonly help: Message;
  reply(view: V, names: Names): string;
}

/** A hand whose result is certain. */
export interface LayDown<M extends Move = Move> {
  /** The next move of those that make it so. */
  readonly move: M;
  /** What is certain, as a sentence. */
  readonly claim: Message;
}

/** What every front end needs of one game, besides its rules. It is only ever handed a view, so it cannot give away what a seat may not see. */
export interface Presenter<V extends View = View, M extends Move = Move> extends Words<V, M> {
  /** Which kind of the game these options make it, for the title. */
  variety?(options: V['options']): Message;
  /** An option that sets the others' defaults. The menu shows it, and keeps the rest behind it. */
  readonly mainOption?: string;
  /** Whether the tracker groups tiles by their pip totals, as numbers need not match. */
  readonly tracksTotals?: true;
  /** By default, `IN_TURN`. */
  readonly tempo?: Tempo<V>;
  /** In a game where a certain hand can be laid down: this one, if the viewer is on turn and can see that it is. */
  layDown?(view: V): LayDown<M> | null;
  /** A key that saves the player some choices just now. It takes the coach's line when that is free. */
  shortcut?(view: V): Message | undefined;
  readonly commands?: readonly GameCommand<V>[];
}
