// What a page and its server say to each other over a WebSocket, as JSON. A long message to the page comes as its gzip.

import type { Seat } from '../core/game/game.ts';
import type { Message } from '../core/language/message.ts';
import type { Command, Numbered, Reply } from './feed.ts';
import type { LobbyCommands, LobbyEvent, LobbySnapshot } from './lobby-messages.ts';
import type { SeatCommands, SeatEvent, SeatSnapshot } from './seat-messages.ts';
import type { Wording } from './wording.ts';

/** The first message on every socket. */
export interface Hello {
  readonly kind: 'hello';
  readonly code: string;
  /** A secret that the page makes when it is loaded, by which the server knows it on its next socket. */
  readonly page: string;
  /** The secret by which a club of schema 1 stored this browser, if it has one. */
  readonly token?: string;
  /** Whether the page has come back by itself. If so, it puts no other device out. */
  readonly isReturn?: boolean;
  /** The seat that is picked, with the link for a whole group. */
  readonly seat?: Seat;
  /** The club's table that the page was at, to which it goes back. */
  readonly table?: number;
}

export type PageCommand = Command<SeatCommands> | Command<LobbyCommands>;

/** Ids rise for as long as the page is loaded. A command that is sent again is answered again, and made only once. */
export interface Request {
  readonly kind: 'command';
  readonly id: number;
  readonly command: PageCommand;
}

/** A page sends no command this far ahead of its oldest unanswered one, so the server need remember no more replies. */
export const MOST_UNANSWERED = 16;

/** A longer message from a page closes its socket. */
export const LONGEST_MESSAGE_BYTES = 16 * 1024;

/** The code with which a page closes its socket when its person has left, and is not to be waited for. */
export const LEFT = 1000;

/** A beat is answered with another. */
export type FromPage = Hello | Request | { readonly kind: 'beat' };

/** A seat at a hosted table, as it is shown to someone who has the link for the whole group. */
export interface SeatOnOffer {
  readonly seat: Seat;
  readonly name: Wording;
  readonly isFree: boolean;
  readonly partners: readonly Seat[];
}

export interface Offer {
  readonly game: string;
  /** Every seat at the table, in order. */
  readonly seats: readonly SeatOnOffer[];
}

export type Opening =
  | { readonly feed: 'seat'; readonly snapshot: Numbered<SeatSnapshot> }
  | { readonly feed: 'lobby'; readonly snapshot: Numbered<LobbySnapshot> };

export type FeedMessage = Numbered<SeatSnapshot | SeatEvent | LobbySnapshot | LobbyEvent>;

/**
 * Why a socket is closed: its link is `refused`; the seat is in use `elsewhere`; the server is `lost`, and expects to be back
 * soon; or it has `ended` for any other reason.
 */
export type Parting = 'refused' | 'elsewhere' | 'lost' | 'ended';

export interface Farewell {
  readonly ending: Parting;
  readonly why: Message;
}

export type ToPage =
  /** `remembers` is whether the server still knows which of this page's earlier commands it has made. `version` is that of its own page. */
  | ({ readonly kind: 'welcome'; readonly remembers: boolean; readonly version: string } & Opening)
  | { readonly kind: 'feed'; readonly message: FeedMessage }
  | { readonly kind: 'reply'; readonly id: number; readonly reply: Reply }
  | { readonly kind: 'beat' }
  /** The socket is closed after each of these two. */
  | ({ readonly kind: 'offer' } & Offer)
  | ({ readonly kind: 'goodbye' } & Farewell);

/** What a club sends to a page that is closed, by Web Push. It is in words already, and names no tile. */
export interface PushNotice {
  readonly title: string;
  readonly body: string;
  readonly table: number;
}
