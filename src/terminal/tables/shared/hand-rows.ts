import type { HandMove } from '../../../core/game/rounds.ts';
import type { Language } from '../../../core/language/message.ts';
import { otherHalf } from '../../../core/tiles/domino.ts';
import { chunks } from '../../../core/util/lists.ts';
import type { HandTile } from '../../../games/shared/hands.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import { chip, lying, numeralsFor } from '../../drawing/domino.ts';
import type { Look } from '../../drawing/frame.ts';
import { faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, centred, widthOf, withTarget } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import { inSight } from '../../widgets/list-cursor.ts';
import { lookOfSlot, markPlayable } from './hand-picture.ts';
import { m } from './messages.en.ts';

/** With this many rows, the tiles are drawn large. */
const ROOMY = 16;

/** The rows in which `handRows` can still show every tile. */
export const fewestHandRows = (tiles: number, highest: number, columns: number): number =>
  2 * Math.max(1, Math.ceil(tiles / Math.floor((columns - 1) / widthOf(chip(0, 0, numeralsFor(highest))))));

/** A long hand lies in rows: as whole tiles if they fit, and otherwise in two lines each, scrolling if need be. */
export function handRows(
  t: Language,
  tiles: readonly HandTile[],
  choice: Choice<HandMove>,
  highest: number,
  area: Size,
): Picture {
  const face = numeralsFor(highest);
  const perRow = ([first]: readonly Picture[]): number => Math.floor((area.columns - 1) / widthOf(first));
  const drawnBy = (draw: (left: number, right: number, look: Look) => Picture): Picture[] => {
    const pictures = tiles.map(({ tile, left }, slot) =>
      draw(left, otherHalf(tile, left), lookOfSlot(choice, slot, markPlayable)),
    );
    // A gap sets a train that has been laid out apart from the rest.
    const spaced = pictures.map((picture, slot) =>
      tiles[slot - 1]?.inTrain && !tiles[slot].inTrain ? picture.map((line) => ` ${line}`) : picture,
    );
    return chunks(spaced, perRow(pictures)).map((row) => beside(row));
  };

  for (const size of ([5, 3, face] as const).slice(area.rows < ROOMY ? 1 : 0)) {
    const whole = drawnBy((left, right, look) => lying(left, right, size, look)).flat();
    if (whole.length < area.rows + Number(size === face)) return whole;
  }
  const rows = drawnBy((left, right, look) => {
    const tile = chip(left, right, face, look.surface);
    return withTarget(look.key, [tile, centred(`${look.above ?? ''}${faint(look.below ?? '')}`, widthOf(tile))]);
  });
  if (2 * rows.length <= area.rows) return rows.flat();
  const row = Math.floor((choice.slot ?? 0) / perRow([[chip(0, 0, face)]]));
  return [
    ...inSight(rows, row, Math.floor((area.rows - 1) / 2)).flat(),
    faint(t(m.rowOfHand({ row: row + 1, rows: rows.length }))),
  ];
}
