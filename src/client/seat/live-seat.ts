import type { Move, Seat } from '../core/game/game.ts';
import type { Reading } from '../core/game/notation.ts';
import type { Perspective } from '../core/match/perspective.ts';
import type { Analysis } from '../search/analysis/analyse.ts';
import type { Message } from './chat.ts';
import type { Multiplayer, News } from './multiplayer.ts';

export type RoomEvent =
  | News
  | { readonly kind: 'said'; readonly message: Message }
  | { readonly kind: 'moved' | 'undone' | 'rematch' | 'saved' | 'paused' | 'gone' }
  | { readonly kind: 'failed'; readonly error: unknown };

/**
 * All that a live screen holds: one seat in a room, the seats of people who share a keyboard, or for an onlooker none.
 * Nothing in this type leads to a `Match`, and so to a state, a shuffle or another hand.
 */
export interface LiveSeat {
  /** The humans who play from this terminal. */
  readonly own: readonly Seat[];
  /** The match as each of those seats sees it. Where only bots play, every seat is here. */
  readonly hands: ReadonlyMap<Seat, Perspective>;
  /** The match with no hand in sight. */
  readonly publicView: Perspective;
  /** Null unless other terminals share the room. */
  readonly multiplayer: Multiplayer | null;
  /** Null while it is a secret. */
  readonly seed: string | null;
  /** Whether there are hints and undo. */
  readonly allowsHelp: boolean;
  /** Resolves when what has been done so far is saved and announced. Null if it is already. */
  readonly saving: Promise<void> | null;
  /** Why nothing can be saved, and so played, just now. */
  readonly paused: string | null;

  /** Returns a function that stops the listening. */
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
}

export const seenFrom = ({ hands, publicView }: LiveSeat, seat: Seat | null): Perspective =>
  hands.get(seat ?? -1) ?? publicView;
