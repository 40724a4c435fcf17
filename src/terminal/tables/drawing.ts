import type { ReactNode } from 'react';
import type { Move, Pile, Seat, View } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Choice, Picker } from '../../games/shared/picking.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Size } from '../tty/terminal.ts';

export interface TableProps<V extends View = View, M extends Move = Move> {
  readonly view: V;
  readonly names: Names;
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  /** The last move of this round. */
  readonly previous: M | null;
  readonly area: Size;
  /** How many rows `area` is short of the usual, to make way for a hint. They come out of the size of the tiles. */
  readonly lentRows?: number;
  readonly choice: Choice<M>;
  /** Whether to mark what each move would score. */
  readonly marks: boolean;
  /** Whose turn it is, in words. */
  readonly prompt: string;
  /** The hidden tiles, when a replay turns them all face up. */
  readonly faceUp: readonly Pile[] | null;
}

/** A game's table on one screen. */
export interface Renderer<V extends View = View, M extends Move = Move> extends Picker<V, M> {
  Draw(props: TableProps<V, M>): ReactNode;
  /** The fewest rows in which it can show all that it does in `area`. Left out, it is `FEWEST_TABLE_ROWS`. */
  fewestRows?(props: TableProps<V, M>): number;
}

/** One game in a terminal's cells. It is only ever handed a view, so it cannot give away what a seat may not see. */
export interface Drawing<V extends View = View, M extends Move = Move> {
  newRenderer(): Renderer<V, M>;
  /** The rows that the table wants in the smallest window. */
  rows(options: V['options']): number;
  /** All that has been laid, however many rows that takes, in a game whose table may leave some of it out. */
  layout?(view: V, names: Names, columns: number): Picture;
  /** Whether the table itself tells the last move, so that no line under it need. */
  readonly showsItsNews?: true;
  /** A small drawing for the menu. */
  emblem(t: Language): Picture;
  /** An example of the guide's, by its last move. */
  illustrate(before: V, move: M, after: V, t: Language): Picture;
}
