import type { Message } from '../core/language/message.ts';
import type { Match } from '../core/match/match.ts';
import type { DailyLog } from './daily/daily-log.ts';
import type { PuzzleRecord } from './puzzles/puzzle-record.ts';
import type { KeptReview } from './review/kept-reviews.ts';
import type { Searcher } from './searcher/searcher.ts';
import type { SavedMatch } from './summary.ts';

/** A few values that outlast the program. */
export interface Kept<T> {
  /** What is damaged counts as empty, and `complaint` says so. */
  read(): { readonly values: T; readonly complaint?: Message };
  /** Null once the change is saved, or else why it could not be. */
  update(change: (values: T) => T): Promise<Message | null>;
}

/** All that the coach remembers of a player. */
export interface CoachStore {
  readonly puzzles: Kept<PuzzleRecord>;
  readonly daily: Kept<DailyLog>;
  /** The reviews that have been kept, by key. */
  reviews(): Map<string, KeptReview>;
  addReview(review: KeptReview): void;
  /** Null if the match cannot be opened. */
  load(saved: SavedMatch): Match | null;
  /** The ids of the saved matches, even those that cannot be opened. */
  ids(): string[];
  /** Null if no match has the id, or it cannot be opened. */
  withId(id: string): Match | null;
}

/** The coach's storage and search are handed in, so that it runs wherever the rules do. */
export interface CoachParts {
  readonly store: CoachStore;
  readonly searcher: Searcher;
}
