// What a seat is sent, and may send. Nothing here leads to a state, a shuffle or another hand.

import type { Ending, Move, Seat, View } from '../core/game/game.ts';
import type { Options } from '../core/game/options.ts';
import type { Message } from '../core/language/message.ts';
import type { Step } from '../core/match/match.ts';
import type { RoundPlayed } from '../core/match/rounds-played.ts';
import type { Occupant } from '../core/match/seats.ts';
import type { TypedLine } from '../core/match/typed-move.ts';
import type { Tile } from '../core/tiles/tile.ts';
import type { MatchRecord } from '../records/record.ts';
import type { Analysis } from '../search/analysis/analyse.ts';
import type { ChatLine, ChatRefusal } from './chat.ts';
import type { Feed } from './feed.ts';
import type { Company, News } from './presence.ts';
import type { Invitations, Link } from './ways-in.ts';

/** One position, as one seat or an onlooker sees it. See `Perspective`. */
export interface Sight {
  readonly view: View;
  readonly legal: readonly Move[];
  readonly unseen: readonly Tile[];
  readonly ending: Ending | null;
}

/** A rating as it is shown, before and after a match. */
export type RatingChange = readonly [before: number, after: number];

export interface Outcome {
  readonly winners: readonly Seat[];
  readonly winningSides: number;
  readonly left: readonly Seat[];
  readonly resigned: readonly Seat[];
  /** By seat. Null if it was not rated. */
  readonly ratingChanges: readonly RatingChange[] | null;
}

/** All that may change without a move. It comes whole with every message. */
export interface SeatState {
  readonly seats: readonly Occupant[];
  /** Null while it is a secret. */
  readonly seed: string | null;
  /** Whether there are hints and undo. */
  readonly allowsHelp: boolean;
  /** Why nothing can be saved, and so played, just now. */
  readonly paused: Message | null;
  /** Null until the match is over. */
  readonly outcome: Outcome | null;
  /** Null unless other screens share the room. */
  readonly company: Company | null;
}

export interface SeatSnapshot {
  readonly kind: 'snapshot';
  readonly isRematch: boolean;
  readonly game: string;
  readonly options: Options;
  /** The humans who play from this screen. */
  readonly own: readonly Seat[];
  /** Whose sights are sent, in their order. Null is an onlooker's. */
  readonly viewers: readonly (Seat | null)[];
  readonly steps: readonly Step[];
  /** The sights of the last positions, by viewer. They reach back through the round before this one, at least. */
  readonly sights: readonly (readonly Sight[])[];
  /** Every round that is over, however far back. */
  readonly rounds: readonly RoundPlayed[];
  readonly state: SeatState;
  readonly messages: readonly ChatLine[];
  readonly host: Invitations | null;
  /** The link for a hosted table's whole group, which anyone at it may pass on. */
  readonly groupLink: Link | null;
  readonly hasRematches: boolean;
}

export type SeatEvent = { readonly state: SeatState } & (
  | {
      readonly kind: 'moved';
      readonly steps: readonly Step[];
      readonly sights: readonly (readonly Sight[])[];
      /** At the end, when what onlookers have said may be heard. */
      readonly messages?: readonly ChatLine[];
    }
  | News
  | { readonly kind: 'said'; readonly message: ChatLine }
  | { readonly kind: 'saved' | 'paused' | 'gone' }
  | { readonly kind: 'failed'; readonly reason: Message; readonly isExpected: boolean }
);

/** A command is answered once all that has been done so far is saved and sent. Moves are in notation. */
export type SeatCommands = {
  /** `position` is the one that the move answers, so one that is late or sent twice is refused. */
  play(values: { position: number; move: string }): void;
  /** What a line that was typed means, or why it is no move. */
  read(values: { text: string }): TypedLine;
  /** Lets the bots move until the match reaches a position, or with null, for as long as it is their turn. */
  advance(values: { position: number | null }): void;
  /** In a game of pure luck, plays the seat's turns from now on. */
  'run-to-end'(values: object): void;
  undo(values: { position: number }): void;
  /** Null where there are no hints. */
  hint(values: object): Analysis | null;
  /** Only waits for what is being saved. */
  wait(values: object): void;
  /** Null until the match is over. */
  record(values: object): MatchRecord | null;
  say(values: { text: string }): ChatRefusal | null;
  /** Marks the seat's player as present, and takes the seat back from a bot. */
  arrive(values: object): void;
  /** False if the name cannot be used, or the seat has one already. */
  rename(values: { name: string }): boolean;
  rematch(values: object): void;
  /** For the host: hands an absent guest's seat to a bot, or takes it back. False if it is not such a seat. */
  'toggle-bot'(values: { seat: Seat }): boolean;
};

export type SeatFeed = Feed<SeatCommands, SeatSnapshot, SeatEvent>;
