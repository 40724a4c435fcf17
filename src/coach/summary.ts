import type { Seat } from '../core/game/game.ts';
import { sidesOf } from '../core/game/game.ts';
import type { Message } from '../core/language/message.ts';
import type { Match } from '../core/match/match.ts';
import type { Occupant } from '../core/match/seats.ts';
import { isHuman } from '../core/match/seats.ts';

/** As much of a saved match as the lists and the results need. Plain data, so that it can be kept in the index. */
export interface Summary {
  readonly id?: string;
  readonly startedAt?: string;
  readonly game: string;
  readonly seed: string;
  readonly seats: readonly Occupant[];
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  readonly assisted: boolean;
  /** Whether it was only dealt: it has a player, who has never moved. */
  readonly untouched: boolean;
  readonly round: number;
  readonly position: number;
  readonly scores: readonly number[];
  /** Empty until the match is over. */
  readonly winners: readonly Seat[];
}

export interface SavedFile {
  readonly path: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

export interface SavedMatch extends SavedFile {
  readonly summary: Summary;
}

export interface DamagedFile extends SavedFile {
  readonly complaint: Message;
}

export type SavedEntry = SavedMatch | DamagedFile;

export const isWhole = (entry: SavedEntry): entry is SavedMatch => 'summary' in entry;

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
    sides: sidesOf(game, options),
    assisted: Boolean(notes.undos || notes.hints || notes.reseated || notes.peeked),
    untouched:
      seats.some(isHuman) && !match.over && !notes.undos && !match.steps.some(({ seat }) => isHuman(seats[seat])),
    round,
    position,
    scores,
    winners: match.winners(),
  };
}
