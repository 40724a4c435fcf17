import { SLOT_KEYS } from '../../../client/play/choice.ts';
import type { Move } from '../../../core/game/game.ts';
import type { HandMove, RoundView } from '../../../core/game/rounds.ts';
import { highestFirst } from '../../../games/shared/hands.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import { type Face, lying, MOST_PIPS, numeralsFor, TILE_ROWS, upright } from '../../drawing/domino.ts';
import type { Look } from '../../drawing/frame.ts';
import { faint } from '../../drawing/palette.ts';
import { beside, type Picture, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import { firstInSight } from '../../widgets/list-cursor.ts';
import type { TableProps } from '../drawing.ts';
import { m } from './messages.en.ts';
import { pilesPicture } from './piles.ts';

interface HandStyle<M> {
  /** The highest number in the set. */
  readonly highest: number;
  /** What to write on top of a tile, given its moves. */
  mark(moves: readonly M[]): string | undefined;
  readonly total?: boolean;
}

/** A dash or an equals sign would be lost in the border. */
const keyLabel = (slot: number): string | undefined => SLOT_KEYS[slot]?.replace(/\D/, '($&)');

/** The tile that is pointed at is lit, and while there is a choice, those that cannot be played are dull. */
export function lookOfSlot<M extends HandMove>(choice: Choice<M>, slot: number, mark: HandStyle<M>['mark']): Look {
  const choosing = choice.slots.some((moves) => moves.length > 0);
  const moves = choice.slots[slot]?.filter((move) => move.tile) ?? [];
  const resting = choosing && moves.length === 0 ? 'dull' : 'plain';
  return {
    surface: slot === choice.slot ? 'lit' : resting,
    above: mark(moves),
    below: keyLabel(slot),
    key: `slot:${slot}`,
  };
}

/** The stretch of a long hand around the cursor, with a count of the tiles on either side. */
function scrolled(tiles: readonly Picture[], cursor: number, columns: number): Picture {
  const margin = 4;
  const visible = Math.floor((columns - 2 * margin) / widthOf(tiles[0]));
  const first = firstInSight(tiles.length, cursor, visible);
  const after = tiles.length - first - visible;
  return beside([
    [clickable('left', (first > 0 ? `◂${first}` : '').padEnd(margin))],
    ...tiles.slice(first, first + visible),
    [clickable('right', (after > 0 ? `${after}▸` : '').padStart(margin))],
  ]);
}

/** What is drawn where there is no hand to pick from; null if there is one. */
export function inPlaceOfHand({ view, names, faceUp }: TableProps<RoundView>, area: Size): Picture | null {
  if (faceUp) return pilesPicture(faceUp, names, area);
  if (view.seat === null) return [faint(names.t(m.handsHidden))];
  return view.hand.length === 0 ? [faint(names.t(m.noTilesLeft))] : null;
}

/** The viewer's hand, as large as `area` allows. */
export function handPicture<M extends HandMove>(
  props: TableProps<RoundView, M>,
  area: Size,
  { highest, mark, total }: HandStyle<M>,
): Picture {
  const other = inPlaceOfHand(props, area);
  if (other) return other;
  const { view, choice } = props;

  const drawn = (pose: typeof upright, face: Face): Picture[] =>
    highestFirst(view.hand).map((tile, slot) =>
      pose(tile.high, tile.low, face, { ...lookOfSlot(choice, slot, mark), total }),
    );

  const narrow = numeralsFor(highest);
  const shapes: [typeof upright, Face][] = [
    [upright, 'large'],
    [upright, 'pips'],
    [lying, 'pips'],
    [upright, 3],
    [lying, narrow],
  ];
  for (const [pose, face] of shapes.slice(highest > MOST_PIPS ? 3 : area.rows < TILE_ROWS.large ? 1 : 0)) {
    const tiles = drawn(pose, face);
    const [first = []] = tiles;
    const gap = [1, 0].find((each) => tiles.length * (widthOf(first) + each) - each <= area.columns);
    if (gap !== undefined && first.length <= area.rows) return beside(tiles, gap);
  }
  return scrolled(area.rows >= 5 ? drawn(upright, 3) : drawn(lying, narrow), choice.slot ?? 0, area.columns);
}

/** Marks the tiles that can be played. */
export const markPlayable = (moves: readonly Move[]): string | undefined => (moves.length > 0 ? '▲' : undefined);
