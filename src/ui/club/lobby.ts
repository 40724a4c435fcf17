import type { Game, Seat } from '../../games/game.ts';
import type { Options } from '../../games/options.ts';
import type { Level } from '../../match/seats.ts';
import type { ChatSeat, Message } from '../../room/chat.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import type { Invitation } from '../../room/multiplayer.ts';
import type { LookBack } from '../live-match/Play.tsx';
import type { ClubSitting } from '../live-match/sitting.ts';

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
}

/** A table, as one member finds it in the lobby. */
export interface TableEntry extends Omit<TableRequest, 'seats'> {
  readonly id: number;
  readonly seats: readonly SeatEntry[];
  /** The seat that this member has, and the one that they could take. */
  readonly own: Seat | null;
  readonly free: Seat | null;
  readonly started: boolean;
  readonly turn: Seat | null;
  readonly moves: number;
  readonly seedHash: string;
}

export interface MemberEntry {
  readonly name: string;
  readonly isHere: boolean;
  readonly table: number | null;
  readonly isMuted: boolean;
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
  /** The table that the players have gone on to, if they have. */
  rematch(): number | null;
  leave(): void;
}

export type LobbyEvent = { readonly kind: 'changed' } | { readonly kind: 'said'; readonly message: Message };

/** All that a member's screens, and their line mode, know of the club. Whatever is refused throws a `Failure`. */
export interface Lobby {
  readonly clubName: string;
  /** Null for a newcomer, who can do nothing but take one. */
  readonly name: string | null;
  /** Whether the club has a key, a browser or a code to know them by next time. */
  readonly canReturn: boolean;
  readonly chat: ChatSeat;
  subscribe(listener: (event: LobbyEvent) => void): () => void;
  takeName(name: string): void;
  /** Those that are not over. */
  tables(): TableEntry[];
  table(id: number): TableEntry | undefined;
  here(): MemberEntry[];
  /** Those who are here, and then the last seen. */
  members(): MemberEntry[];
  /** Returns the new table's id. */
  open(request: TableRequest): number;
  join(id: number): void;
  /** These two are for a table that is not yet full. */
  stand(id: number): void;
  fillWithBots(id: number, level: Level): void;
  /** Null until its match has started. It ends any earlier visit. */
  visit(id: number): Visit | null;
  /** Returns the name as its owner spells it. */
  mute(name: string, isMuted: boolean): string;
  newLink(): WaysIn;
  ratings(game: Game): RatingEntry[];
  history(): PastMatch[];
  headToHead(): HeadToHead[];
  /** Of a match that is over, as one line of JSON. */
  record(id: number): string;
  lookBack(match: PastMatch): LookBack;
}
