import type { Seat } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Someone } from '../../core/language/person.ts';
import type { Step } from '../../core/match/match.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { m } from './words.en.ts';

/** Two moves of one position, and nothing that its mover could not see. */
export interface Pair<V extends RoundView = RoundView, M extends HandMove = HandMove> {
  readonly view: V;
  readonly seat: Seat;
  /** The other sides' seats, in the order of play. */
  readonly opponents: readonly Seat[];
  readonly partners: readonly Seat[];
  /** This round's moves so far. */
  readonly history: readonly Step<M>[];
  readonly better: M;
  readonly other: M;
}

/** What a screen calls the two moves and the players. */
export interface Wording {
  readonly better: Message;
  readonly other: Message;
  person(seat: Seat): Someone;
}

/** A sentence that names the tiles, without its first capital and its full stop. */
export type Fact = (wording: Wording) => Message;

/** An idea that a player can use again. It is checked on the position alone, and never asks the search. */
export interface Theme<V extends RoundView = RoundView, M extends HandMove = HandMove> {
  /** Public: it is in JSON, in flags and in stored progress. */
  readonly id: string;
  readonly name: Message;
  /** The idea in a few lines. */
  readonly lesson: Message;
  readonly needsAPartner?: true;
  /** The options to practise it with, if it seldom comes up with the usual ones. */
  readonly practice?: OptionValues;
  /** The fact that shows `better` to follow the idea where `other` does not. False if there is none. */
  fact(pair: Pair<V, M>): Fact | false;
}

/** The fact behind playing the heavier of two tiles. */
export const sheds =
  (heavy: Domino, light: Domino): Fact =>
  () =>
    m.sheds({ heavy: heavy.name, more: heavy.pips, light: light.name, fewer: light.pips });
