// What a member of a club is sent, and may send.

import type { Seat } from '../core/game/game.ts';
import type { Options } from '../core/game/options.ts';
import type { LanguageId } from '../core/language/languages.ts';
import type { Level } from '../core/match/seats.ts';
import type { ChatLine, ChatRefusal } from './chat.ts';
import type { Command, Feed, Numbered, Reply } from './feed.ts';
import type { SeatCommands, SeatEvent, SeatSnapshot } from './seat-messages.ts';
import type { WaysIn } from './ways-in.ts';
import type { Wording } from './wording.ts';

export type SeatRequest = 'me' | 'open' | Level | { readonly member: string };

export interface TableRequest {
  readonly game: string;
  readonly options: Options;
  /** One for each player. */
  readonly seats: readonly SeatRequest[];
  readonly turnMs: number;
}

export interface SeatEntry {
  /** Null while the seat is empty. A bot's name is a message. */
  readonly name: Wording | null;
  readonly level?: Level;
  readonly keptFor?: string;
  readonly hasResigned?: boolean;
}

/** A table, as one member finds it in the lobby. */
export interface TableEntry extends Omit<TableRequest, 'seats'> {
  readonly id: number;
  readonly seats: readonly SeatEntry[];
  /** The seat that this member has, and the one that they could take. */
  readonly own: Seat | null;
  readonly free: Seat | null;
  readonly isFull: boolean;
  readonly hasBegun: boolean;
  readonly rated: boolean;
  /** Whether it is full, and its clock is stopped until its members are at it. */
  readonly waiting: boolean;
  readonly rematchOf: number | null;
  readonly turn: Seat | null;
  readonly moves: number;
  readonly seedHash: string;
  /** The seats that a waiting table waits for. */
  readonly awaited: readonly Seat[];
  /** The time on the clock when this entry was sent. Null while no clock runs, and in the events about other people's tables. */
  readonly leftMs: number | null;
}

export interface MemberEntry {
  readonly name: string;
  readonly isHere: boolean;
  readonly table: number | null;
  readonly isMuted: boolean;
}

/** Who is here, in brief: the first to come, and how many there are, or at least. */
export interface Crowd {
  readonly names: readonly string[];
  readonly count: number;
  readonly isExact: boolean;
}

export interface RatingEntry {
  readonly name: string;
  readonly rating: number;
  readonly played: number;
  readonly won: number;
  readonly provisional: boolean;
}

export interface PastMatch {
  readonly id: number;
  readonly game: string;
  /** A bot's name is a message. */
  readonly names: readonly Wording[];
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The seats that lost by resigning, being removed, or leaving too many choices to a bot. */
  readonly left: readonly Seat[];
  readonly drawn: boolean;
  readonly rated: boolean;
  /** The member's own seat. */
  readonly seat: Seat;
  readonly endedAt: number;
}

export interface HeadToHead {
  readonly name: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** Why a table ended with no result. */
export type CallOff =
  { readonly why: 'aborted' | 'no-show'; readonly name: string } | { readonly why: 'expired' | 'deserted' };

/** What a member is told at once: a seat is `kept` for them, their table is `ready`, or it is called off. */
export type TableNews = { readonly kind: 'kept' | 'ready' } | ({ readonly kind: 'called-off' } & CallOff);

/** The match at the table that a member is at, from their seat or looking on. */
export interface MatchAtTable {
  readonly seedHash: string;
  /** How many of its moves the member had seen when they came. */
  readonly seen: number;
  readonly snapshot: Numbered<SeatSnapshot>;
}

/** Where a member is. */
export interface Place {
  /** Null in the lobby. */
  readonly table: number | null;
  /** Null while the table fills or waits. */
  readonly match: MatchAtTable | null;
  /** The chat of the full table that the member is at, or else the lobby's. */
  readonly messages: readonly ChatLine[];
}

export interface LobbySnapshot {
  readonly kind: 'snapshot';
  /** A message, unless the owner has named the club. */
  readonly clubName: Wording;
  /** Null for a newcomer, who is sent no more, and can do nothing but take one. */
  readonly name: string | null;
  /** The one that the member has chosen, if any. */
  readonly language: LanguageId | null;
  /** Whether the club will know this key or browser next time. */
  readonly isRemembered: boolean;
  /** The personal link that was made on this connection, if one was. The club cannot show an older one. */
  readonly link: WaysIn | null;
  /** The tables that are not over. */
  readonly tables: readonly TableEntry[];
  readonly crowd: Crowd;
  readonly place: Place;
  /** Where the member's clock is running, or failing that, where they were when they last left the club. */
  readonly returnTo: number | null;
  /** The latest matches that ended while the member was away. */
  readonly missedResults: readonly PastMatch[];
}

export type LobbyEvent =
  | { readonly kind: 'table'; readonly table: TableEntry }
  | { readonly kind: 'closed'; readonly id: number }
  | { readonly kind: 'crowd'; readonly crowd: Crowd }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'link'; readonly link: WaysIn }
  | { readonly kind: 'place'; readonly place: Place }
  | { readonly kind: 'seat'; readonly message: Numbered<SeatSnapshot | SeatEvent> }
  | { readonly kind: 'said'; readonly message: ChatLine }
  | { readonly kind: 'news'; readonly table: TableEntry; readonly news: TableNews };

/** Where a browser takes notices, and the keys that they are encrypted with. */
export type Subscription = { endpoint: string; p256dh: string; auth: string; language: LanguageId };

type AtTable = { id: number };

export type LobbyCommands = {
  name(values: { name: string }): void;
  /** A newcomer's is kept once they have a name. */
  language(values: { id: LanguageId }): void;
  /** Notices for a member who is away, by Web Push. The key is the club's public one. */
  'push-key'(values: object): string;
  subscribe(values: Subscription): void;
  unsubscribe(values: { endpoint: string }): void;
  /** A page that is out of sight counts as away, for those notices. */
  hide(values: { isHidden: boolean }): void;
  /** These two answer with the table's id. */
  open(values: TableRequest): number;
  rematch(values: AtTable): number;
  join(values: AtTable): void;
  /** These two are for a table whose match has not begun. */
  stand(values: AtTable): void;
  start(values: AtTable & { level: Level }): void;
  /** Answered once any result is stored. */
  resign(values: AtTable): void;
  abort(values: AtTable): void;
  'may-abort'(values: AtTable): boolean;
  /** Goes to a table, or with null, from it. */
  go(values: { id: number | null }): void;
  /** Notes that the member has chosen the lobby, so that a reload brings them back to it. */
  settle(values: object): void;
  /** Passes a command to the match that the member is at. */
  seat(values: { command: Command<SeatCommands> }): Reply;
  say(values: { text: string }): ChatRefusal | null;
  /** Answers with the name as its owner spells it. */
  mute(values: { name: string; isMuted: boolean }): string;
  link(values: object): WaysIn;
  /** Every table, with its moves and clock as they are now. */
  tables(values: object): TableEntry[];
  /** Those who are here, and then unless `onlyHere` the last seen. */
  members(values: { onlyHere?: boolean }): MemberEntry[];
  ratings(values: { game: string }): RatingEntry[];
  history(values: { most?: number }): PastMatch[];
  rivals(values: object): HeadToHead[];
  /** The record of a match that is over, as one line of JSON. */
  record(values: AtTable): string;
  /** Takes one of the reviews that a member is allowed. False if there is none left just now. */
  review(values: object): boolean;
};

export type LobbyFeed = Feed<LobbyCommands, LobbySnapshot, LobbyEvent>;
