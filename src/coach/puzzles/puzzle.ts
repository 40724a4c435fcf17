import type { Game, Move } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { type Perspective, perspectiveOf } from '../../core/match/perspective.ts';
import { fillSeats, USUAL_LEVEL, type Who } from '../../core/match/seats.ts';
import type { TypedLine } from '../../core/match/typed-move.ts';
import { readTyped } from '../../core/match/typed-move.ts';
import { Failure } from '../../core/util/errors.ts';
import type { Theme } from '../../games/shared/theme.ts';
import { readRecord } from '../../records/read-record.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';
import type { Aim } from '../../search/analysis/puzzle.ts';
import { m } from '../messages.en.ts';
import type { Searcher } from '../searcher/searcher.ts';

/** A position with one clearly best move. */
export interface Problem {
  /** From the seat that is to move, and no further than the position. */
  readonly seen: Perspective;
  readonly analysis: Analysis;
  readonly rating: number;
  read(text: string): TypedLine;
}

export const problemAt = (match: Match, analysis: Analysis, rating: number): Problem => ({
  seen: perspectiveOf(match, match.seatToMove()),
  analysis,
  rating,
  read: (text) => readTyped(match, text),
});

/** The same wish always brings the same position. */
export async function hunt(
  searcher: Searcher,
  game: Game,
  options: Options,
  seed: string,
  aim: Aim,
  theme?: Theme,
): Promise<Problem> {
  const found = await searcher.hunt({ game: game.id, options, seed, ...aim, theme: theme?.id });
  if (!found)
    throw new Failure(theme ? m.noPositionForTheme({ theme: theme.id }) : m.tooFewChoices({ game: game.name }));
  const match = readRecord(found.record);
  const seats = match.seats.map((_, seat): Who => ({ player: seat === match.seatToMove() ? 'human' : USUAL_LEVEL }));
  match.seats = fillSeats(seats, seats.length);
  return problemAt(match, found.analysis, found.rating);
}

/** One position after another, to be tried: a sitting of puzzles, or a lesson's. */
export interface Exercises {
  /** What is wrong with the file that holds the progress, if anything. */
  readonly trouble?: Message;
  /** How the player stands, in a few words. */
  readonly standing: Message;
  /** Whether what each move would score is to go unmarked, whatever the player likes in a match. */
  readonly hidesMarks?: boolean;
  /** Null when there are no more. */
  next(): Promise<Puzzle | null>;
  noteTry(puzzle: Puzzle, right: boolean): Promise<void>;
  close(): void;
}

export interface Puzzle extends Problem {
  /** What brings a new puzzle back; null for any other. */
  readonly seed: string | null;
  /** For one of the player's own mistakes: what was played then. */
  readonly mistake?: Move;
  /** The theme that it was asked to turn on. */
  readonly theme?: Theme;
  /** Its name in the record of puzzles. */
  readonly key: string;
  /** Whether the player has been told the answer before, so that a try does not count. */
  readonly isKnown?: boolean;
}
