import type { Seat } from '../core/game/game.ts';
import type { Hand, HandMove, PublicState, Round, RoundRules, RoundView } from '../core/game/rounds.ts';
import type { Message } from '../core/language/message.ts';
import type { Domino } from '../core/tiles/domino.ts';
import type { Calibration } from './analysis/calibration.ts';
import type { Evidence } from './sampling/evidence.ts';

/** Declared as a method so that one game's tactics can stand in a list of all of them. */
type Rating<M> = { rate(move: M): number }['rate'];

/** What the bots know about playing one game well. Like the rules, it looks only at the table and the mover's hand. */
export interface Tactics<T extends PublicState = PublicState, M extends HandMove = HandMove> {
  readonly rules: RoundRules<T, M>;

  /** What a move gains at once. `easy` takes the highest. */
  gain(table: T, move: M, hand: Hand): number;
  /** How a sensible club player rates the moves of a hand. `medium` takes the highest. */
  heuristic(table: T, hand: Hand): Rating<M>;
  /** A difference in rating that a good player with other ideas might overrule. */
  readonly leeway: number;

  /** Moves with the same key are as good as each other, so only one is searched. */
  effect(table: T, move: M): string;
  /** Whether two moves differ only in degree, as two bids do. A puzzle's answer need not stand out from those. */
  areAlike?(a: M, b: M): boolean;
  /** Whether a move proves that a seat did not hold a tile then, in a way that no refusal would show. */
  rulesOut?(step: { readonly before: T; readonly move: M; readonly after: T }, seat: Seat, tile: Domino): boolean;
  /** What a seat knows of the deal, in a game whose hidden tiles are not in hands. */
  evidence?(view: RoundView<T>, history: Evidence['history']): Evidence;
  /** How many of each seat's last choices say something about its hand. */
  readonly movesRemembered?: number;
  /** How much more than usual it costs to rate the moves of this hand. */
  effortOf?(hand: Hand): number;
  /** The `Work` that `hard` puts into a decision, set so that one takes about 50 ms. */
  readonly budget: number;
  /** How many times that a decision at this table is given, where some deserve more. */
  importance?(table: T): number;
  /** With no more tiles than this in all the hands, and none to draw, solving exactly pays better than playing out. */
  readonly solvedFrom: number;
  /** Rounds with the same key and the same seat on turn bring the same points from here on. The solver then looks at one. */
  positionKey?(round: Round<T>): string;
  /** In a game whose turns may have several moves: whether this one may be planned ahead, before any draw is seen. */
  isPlanned?(move: M): boolean;
  /** Whether tiles can still be drawn. */
  drawsLeft(round: Round<T>): boolean;
  /** Whether a round that is over ended because nobody could play, in a game where that decides it. */
  isBlocked?(round: Round<T>): boolean;
  /** How many turns ahead a playout looks, in a game whose later turns are mostly luck. */
  horizon?(view: RoundView<T>): number;
  /** About how many points one round moves the lead by. */
  swing(options: T['options']): number;
  /** How the match stands for a seat, from -1 to 1, where the lead in points does not tell. */
  outlook?(table: T, seat: Seat): number | undefined;

  /** How to correct the chances that the playouts give, where they are not true as they stand. */
  readonly calibration?: Calibration;
  /** A chance to score that the move passed up, in words. */
  missedChance?(view: RoundView<T>, move: M): Message | null;
}
