import type { Move } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Row, RowMove } from '../../../games/shared/row.ts';
import { placesTaken } from '../../../games/shared/row.ts';
import { type Face, standing, TILE_ROWS } from '../../drawing/domino.ts';
import type { Look } from '../../drawing/frame.ts';
import { m as drawing } from '../../drawing/messages.en.ts';
import { faint, numberPaint, strong, surface } from '../../drawing/palette.ts';
import { beside, type Picture, stacked, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import { m } from './messages.en.ts';

/** Numerals of this width still have room for a total on the bar. */
export const faceForRows = (rows: number): Face => (rows < TILE_ROWS.pips ? 3 : 'pips');

/** A click on an end tile plays there: the move that is pointed at, if it is one of those. */
function placeKey({ length }: Row, place: number): string | undefined {
  const ends = [...(place === 0 ? ['left'] : []), ...(place === length - 1 ? ['right'] : [])];
  return ends.length > 0 ? `place:${[...ends, 'ends']}` : undefined;
}

/** A row too long for separate tiles, with neighbours sharing a border. */
function packed(row: Row, taken: readonly number[], last: number, { paint = numberPaint }: Look): Picture {
  const line = ([left, join, right]: string, cell: (place: number) => string): string =>
    surface('plain')(left + row.map((_, place) => cell(place)).join(join) + right);
  const numeral = (number: number): string => paint(number)(strong(String(number)));
  return [
    line('┌┬┐', () => '─'),
    line('│││', (place) => numeral(row[place].high)),
    line('├┼┤', (place) => (place === last ? '*' : '─')),
    line('│││', (place) => numeral(row[place].low)),
    line('└┴┘', (place) => (taken.includes(place) ? '▲' : '─')),
  ];
}

/**
 * The row, with the tiles that a move would take marked, or an arrow where it would discard. Only two tiles at each
 * end can be taken, so those keep their pips and totals the longest. `previous` is the move before, whose tile is marked if it is there.
 */
export function rowPicture(
  t: Language,
  row: Row,
  move: RowMove | null,
  { columns, rows }: Size,
  look: Look = {},
  previous: Move | null = null,
): Picture {
  if (row.length === 0) return [clickable('place:left', faint(t(m.emptyRow)))];
  const taken = move && move.kind !== 'discard' ? placesTaken(row, move) : [];
  const last = previous?.kind === 'discard' ? ((previous as RowMove).end === 'left' ? 0 : row.length - 1) : -1;
  const isLarge = rows >= TILE_ROWS.large && 12 * row.length + 2 <= columns;
  const full = isLarge ? 'large' : faceForRows(rows);
  const drawn = (fullAtEachEnd: number): Picture =>
    beside(
      row.map((tile, place) => {
        const face: Face = Math.min(place, row.length - 1 - place) < fullAtEachEnd ? full : 1;
        const placed = { ...look, key: placeKey(row, place), last: place === last ? t(drawing.last) : undefined };
        return standing(tile, face, taken.includes(place) ? { ...placed, surface: 'lit', below: '▲' } : placed);
      }),
    );

  const widthWith = (fullAtEachEnd: number): number =>
    3 * row.length + (full === 3 ? 2 : 4) * Math.min(row.length, 2 * fullAtEachEnd);
  const fitting = [row.length, 2, 1, 0].find((count) => widthWith(count) + 2 <= columns);
  const tiles = fitting === undefined ? packed(row, taken, last, look) : drawn(fitting);
  if (widthOf(tiles) + 2 > columns) return tiles;
  const arrow = (end: string, glyph: string): Picture => [
    move?.kind === 'discard' && move.end === end ? strong(glyph) : ' ',
  ];
  return beside([arrow('left', '▸'), tiles, arrow('right', '◂')]);
}

/** A tile beside the row that it is played on, for a lesson. */
export const playedOnRow = (t: Language, row: Row, move: RowMove, look: Look = {}): Picture =>
  beside(
    [
      stacked([[t(m.played)], standing(move.tile, 'pips', look)]),
      stacked([[t(m.theRow)], rowPicture(t, row, move, { columns: 60, rows: TILE_ROWS.pips }, look)]),
    ],
    5,
  );
