import type { Analysis } from '../bots/analysis/analyse.ts';
import type { Move, Seat } from '../games/game.ts';
import type { Reading } from '../games/notation.ts';
import type { Daily } from '../match/daily.ts';
import type { Match } from '../match/match.ts';
import type { Perspective } from '../match/perspective.ts';
import type { Company, News } from './company.ts';
import type { DailyResult } from './daily-result.ts';

export interface DailyInPlay extends Daily {
  readonly peeked: boolean;
}

export type RoomEvent =
  News | { readonly kind: 'moved' | 'undone' | 'rematch' } | { readonly kind: 'failed'; readonly error: unknown };

/**
 * All that a live screen holds: one seat in a room, or the seats of people who share a keyboard. It leads back to no
 * state, shuffle or other hand.
 */
export interface LiveSeat {
  /** The humans who play from this terminal. */
  readonly own: readonly Seat[];
  /** Null unless the table is hosted. */
  readonly company: Company | null;
  /** Null while it is a secret. */
  readonly seed: string | null;
  readonly daily: DailyInPlay | null;
  /** Why there is no undo and no hint, if there is none. */
  readonly noAssistance: 'hosted' | 'daily' | null;
  /** What the owner of the saved files should know: what went wrong in the last save, and what was kept aside. */
  readonly saving: { readonly trouble: string | null; readonly notices: readonly string[]; readonly file?: string };
  /** Whether this is the player's first match of the game. Setting it is remembered. */
  coached: boolean;

  /** From one of its own seats, or as an onlooker. Where only bots play, any seat may be watched. */
  seenBy(seat: Seat | null): Perspective;
  /** Until the function that it returns is called. */
  subscribe(listener: (event: RoomEvent) => void): () => void;

  /** Lets the bots move until the match reaches `position`. They keep pace with the quickest screen. */
  advance(position: number): void;
  /** These three are for a turn of its own, and throw an `IllegalMove` otherwise. */
  read(text: string): Reading;
  play(move: Move): void;
  /** Null where there are no hints. */
  hint(): Promise<Analysis | null>;
  /** Goes back to the last real choice among the turns that `wasAsked`, or failing that the last of them. */
  undo(wasAsked: (position: number) => boolean): boolean;
  /** In a game of pure luck, plays its own turns from now on, with no pauses. */
  runToEnd(): void;

  /** The whole match, secrets and all, but only once it is over. */
  finished(): Match | null;
  /** The same at the end of any round, unless the table is hosted. The next round is dealt, but nobody has moved in it. */
  upToRoundEnd(position: number): Match | null;
  /** Null unless it is a daily match, and over. */
  dailyResult(): DailyResult | null;
  /** At a hosted table this only agrees to one, with a new deal. */
  rematch(sameDeal: boolean): void;
}
