import type { ClubSitting } from '../client/play/sitting.ts';
import type { Game, Seat } from '../core/game/game.ts';
import type { Options } from '../core/game/options.ts';
import type { Level } from '../core/match/seats.ts';
import type { LookBack } from '../terminal/play/Play.tsx';
import type { ChatSeat, Message } from './chat.ts';
import type { LiveSeat } from './live-seat.ts';
import type { Invitation } from './multiplayer.ts';

export type WaysIn = Pick<Invitation, 'command' | 'link'>;

export type SeatRequest = 'me' | 'open' | Level | { readonly member: string };

export interface TableRequest {
  readonly game: Game;
  readonly options: Options;
  /** One for each player. */
  readonly seats: readonly SeatRequest[];
  readonly turnMs: number;
}

export interface SeatEntry {
  /** Null while it is empty. */
  readonly name: string | null;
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
  awaited(): readonly Seat[];
  /** Null while no clock runs. */
  leftMs(): number | null;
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
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The seats that lost by resigning, being removed, or leaving too many choices to a bot. */
  readonly left: readonly Seat[];
  readonly drawn: boolean;
  readonly rated: boolean;
  /** The member's own. */
  readonly seat: Seat;
  readonly endedAt: number;
}

export interface HeadToHead {
  readonly name: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** A member's time at one table, in their seat or looking on. */
export interface Visit {
  readonly seat: LiveSeat;
  readonly lookBack: LookBack;
  readonly club: ClubSitting;
}

/** Why a table ended with no result. */
export type CallOff =
  { readonly why: 'aborted' | 'no-show'; readonly name: string } | { readonly why: 'expired' | 'deserted' };

/** What a member is told at once: a seat is `kept` for them, their table is `ready`, or it is called off. */
export type TableNews = { readonly kind: 'kept' | 'ready' } | ({ readonly kind: 'called-off' } & CallOff);

export type LobbyEvent =
  | { readonly kind: 'changed' }
  | { readonly kind: 'said'; readonly message: Message }
  | { readonly kind: 'news'; readonly table: TableEntry; readonly news: TableNews };

/** All that a member's screens, and their line mode, know of the club. Whatever is refused throws a `Failure`. */
export interface Lobby {
  readonly clubName: string;
  /** Null for a newcomer, who can do nothing but take one. */
  readonly name: string | null;
  /** Whether the club will know this key or browser next time. */
  readonly isRemembered: boolean;
  /** The personal link that was made on this connection, if one was. The club cannot show an older one. */
  readonly link: WaysIn | null;
  /** That of the full table that the member is at, or else the lobby's. */
  readonly chat: ChatSeat;
  /** The match at the table that the member is at. Null while that fills or waits. */
  readonly visit: Visit | null;
  subscribe(listener: (event: LobbyEvent) => void): () => void;
  takeName(name: string): void;
  /** Those that are not over. */
  tables(): TableEntry[];
  table(id: number): TableEntry | undefined;
  readonly crowd: Crowd;
  here(): MemberEntry[];
  /** Those who are here, and then the last seen. */
  members(): MemberEntry[];
  /** Returns the new table's id. */
  open(request: TableRequest): number;
  join(id: number): void;
  wouldRate(request: TableRequest): boolean;
  /** These two are for a table whose match has not begun. */
  stand(id: number): void;
  fillWithBots(id: number, level: Level): void;
  /** Resolves once any result is stored. */
  resign(id: number): Promise<void> | null;
  mayAbort(id: number): boolean;
  abort(id: number): void;
  /** Sits down at the rematch of a match that is over, and returns its table's id. */
  rematch(id: number): number;
  /** Goes to a table, or with null, from it. */
  goTo(id: number | null): void;
  /** Where the member was when they last left the club, or failing that, where their clock is running. */
  tableToReturnTo(): number | null;
  /** Notes that the member has chosen the lobby, so that a reload brings them back to it. */
  settleInLobby(): void;
  /** Returns the name as its owner spells it. */
  mute(name: string, isMuted: boolean): string;
  newLink(): WaysIn;
  ratings(game: Game): RatingEntry[];
  history(most?: number): PastMatch[];
  /** The latest matches that ended while the member was away from the club. */
  missedResults(): PastMatch[];
  headToHead(): HeadToHead[];
  /** Of a match that is over, as one line of JSON. */
  record(id: number): string;
  lookBack(match: PastMatch): LookBack;
}
