import type { Domino } from '../../../core/tiles/domino.ts';
import { otherHalf, shows } from '../../../core/tiles/domino.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { bySuit, FOLLOW_ME, isTrump } from '../../../games/texas-42/suits.ts';
import { m } from '../../../games/texas-42/table.en.ts';
import { countMark } from '../../../games/texas-42/words.ts';
import type { Face } from '../../drawing/domino.ts';
import { TILE_ROWS, upright } from '../../drawing/domino.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, fitsIn } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import type { TableProps } from '../drawing.ts';
import { inPlaceOfHand, lookOfSlot, markPlayable } from '../shared/hand-picture.ts';

/** Each tile stands with its suit on top. While trumps are being named, the hand is grouped for those that are pointed at. */
export function suitedHand(props: TableProps<FortyTwoView, FortyTwoMove>, area: Size): Picture {
  const other = inPlaceOfHand(props, area);
  if (other) return other;

  const {
    view: { hand, table },
    choice,
  } = props;
  const trumps = table.trumps ?? (choice.move?.kind === 'trump' ? choice.move.trumps : FOLLOW_ME);
  const suits = bySuit(hand, trumps);
  const drawn = (tile: Domino, face: Face): Picture => {
    const look = table.trumps === null ? {} : lookOfSlot(choice, suits.flat().indexOf(tile), markPlayable);
    const top = shows(tile, trumps) ? trumps : tile.high;
    const above = `${look.above ?? ''}${countMark(tile, trumps)}` || undefined;
    return upright(top, otherHalf(tile, top), face, {
      ...look,
      above,
      bar: isTrump(trumps, tile) ? props.names.t(m.trump) : undefined,
    });
  };
  const inFace = (face: Face): Picture =>
    beside(
      suits.map((tiles) => beside(tiles.map((tile) => drawn(tile, face)))),
      1,
    );
  const large = area.rows >= TILE_ROWS.large ? inFace('large') : null;
  if (large && fitsIn(large, area)) return large;
  // Wide numerals leave room for a tile's labels, and every other row of theirs is blank.
  return area.rows >= TILE_ROWS.pips ? inFace('pips') : inFace(5).filter((_, row) => row % 2 === 0);
}
