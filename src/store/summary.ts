import type { Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Occupant } from '../match/seats.ts';

/** As much of a saved match as the lists and the results need. Plain data, so that it can be kept in the index. */
export interface Summary {
  readonly id?: string;
  readonly startedAt?: string;
  readonly game: string;
  readonly seed: string;
  readonly seats: readonly Occupant[];
  /** By seat. */
  readonly sides: readonly number[];
  readonly assisted: boolean;
  readonly round: number;
  readonly position: number;
  readonly scores: readonly number[];
  /** Empty until the match is over. */
  readonly winners: readonly Seat[];
}

export const isFinished = ({ winners }: Summary): boolean => winners.length > 0;

export function summaryOf(match: Match): Summary {
  const { game, options, seed, seats, notes, position } = match;
  const { round, scores } = match.view(null);
  return {
    id: notes.id,
    startedAt: notes.startedAt,
    game: game.id,
    seed,
    seats,
    sides: seats.map((_, seat) => game.sideOf(options, seat)),
    assisted: Boolean(notes.undos || notes.hints || notes.reseated || notes.peeked),
    round,
    position,
    scores,
    winners: match.winners(),
  };
}
