// One game on the page, as plain data. The board that is handed a scene knows no game: it fits, zooms and moves the pieces, and
// takes the taps. Lengths are in halves of a tile, so that a domino is 2 by 1. x runs to the right, and y down.
import type { ReactNode } from 'react';
import type { Move, Pile, Seat, View } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import type { Card } from '../../core/tiles/card.ts';
import type { Choice, Picker } from '../../games/shared/picking.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point, Size {}

/** Unturned, a tile stands upright, 1 wide and 2 high, with the first of its `halves` on top. */
export type Face =
  | { readonly kind: 'domino'; readonly halves: readonly [number, number]; readonly isChinese?: true }
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'back' };

/** A tile on the table, by its centre. */
export interface Piece extends Point {
  /** The same from one position to the next, so that the tile slides. A new one comes from whoever has just moved. */
  readonly id: string;
  readonly face: Face;
  /** Clockwise, in degrees. At 270 the first half is on the left, and at 90 on the right. Only a chicken's toes lie aslant. */
  readonly turn?: number;
  /** `last` has just been laid, `lit` would be taken or is winning, and `dim` is out of play. */
  readonly look?: 'last' | 'lit' | 'dim';
  /** Its size, where it is drawn smaller than the rest. By default, 1. */
  readonly scale?: number;
  /** Where it slides in from when it is new, if that is a pile on the table and not the player who moved. */
  readonly from?: Point;
}

/** Where a tap makes a move. On the screen it is never under 40 px either way, so places need room between them. */
export interface Place<M extends Move = Move> extends Box {
  readonly move: M;
  /** The tile as it would lie there. */
  readonly ghost?: Pick<Piece, 'face' | 'turn'>;
  /** A few characters, such as what it would score. */
  readonly mark?: string;
}

/** Words on the table. They keep their size, of 12 px or more, however far it is zoomed out. */
export interface Label extends Point {
  readonly text: string;
  /** Which part of the text is at the point. By default, its middle. */
  readonly anchor?: 'start' | 'end';
  readonly look?: 'strong' | 'faint' | 'warning';
}

export interface Scene<M extends Move = Move> {
  readonly pieces: readonly Piece[];
  /** For the moves of the picked slot, and for any that need no tile from the hand. A move may have several. */
  readonly places: readonly Place<M>[];
  readonly labels: readonly Label[];
  /** All that is to be in sight, margins and labels included. It must not depend on what is picked, or the table would jump. */
  readonly bounds: Box;
  /** SVG that lies under the pieces, such as a fence. It holds no text, and takes its colours from the page's variables. */
  readonly backdrop?: ReactNode;
}

export interface HandTile {
  /** That of the piece which it will be on the table. */
  readonly id: string;
  readonly face: Face;
  /** Its place among the choice's slots. Null while the slots are not tiles, as in the bidding. */
  readonly slot: number | null;
  /** A few characters, such as what it would score. */
  readonly mark?: string;
}

/** A button above the hand, for a move that has no place on the table: a knock, a draw, a bid. */
export interface Action<M extends Move = Move> {
  readonly move: M;
  readonly label: string;
  /** What it comes to, in smaller type. */
  readonly detail?: string;
}

export interface TableProps<V extends View = View, M extends Move = Move> {
  readonly view: V;
  readonly names: Names;
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  /** The last move of this round. */
  readonly previous: M | null;
  /** It has no moves unless the viewer is choosing, and no slot until they have lifted a tile. */
  readonly choice: Choice<M>;
  /** Whether to mark what each move would score. */
  readonly marks: boolean;
  /** The hidden tiles, when a replay turns them all face up. */
  readonly faceUp: readonly Pile[] | null;
}

/** What is shown at a player's seat, besides their name, score and clock. */
export interface SeatFacts {
  readonly tiles: number;
  /** A few words each: "dealer", "bid 31". What their knocks have shown comes from the presenter. */
  readonly notes: readonly string[];
}

/** A game's table on one page. Every move that is on offer is at a place once its slot is picked, or is an action. */
export interface Renderer<V extends View = View, M extends Move = Move> extends Picker<V, M> {
  /** `room` is the board's size in pixels, by which a layout chooses its shape. */
  scene(props: TableProps<V, M>, room: Size): Scene<M>;
  /** Whether a scene is laid out to fill its room, and so must be told of every change in that. */
  readonly fillsItsRoom?: true;
  /** In the order of the slots. Empty in a game with no hand. */
  hand(props: TableProps<V, M>): HandTile[];
  actions(props: TableProps<V, M>): Action<M>[];
  seatFacts(props: TableProps<V, M>, seat: Seat): SeatFacts;
  /** A few words each, about the whole table: the boneyard, the count, the trumps. */
  tableFacts(props: TableProps<V, M>): string[];
  /** For a game that is scored on a board. It stands with the facts, and so does not zoom with the tiles. */
  pegBoard?(props: TableProps<V, M>): ReactNode;
}

/** One game on the page. It is only ever handed a view, so it cannot give away what a seat may not see. */
export interface Drawing<V extends View = View, M extends Move = Move> {
  newRenderer(): Renderer<V, M>;
  /** Whether play goes round to the right. */
  readonly counterClockwise?: true;
  /** Two or three tiles that stand for the game in a list. */
  readonly emblem: readonly Face[];
}
