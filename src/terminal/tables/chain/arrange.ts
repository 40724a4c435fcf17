import { times } from '../../../core/util/lists.ts';
import { highestIn } from '../../../games/chain/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { m } from '../../../games/chain/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import { MOST_PIPS, numeralsFor, TILE_ROWS } from '../../drawing/domino.ts';
import { faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { spaces, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';
import type { TableProps } from '../drawing.ts';
import { handPicture } from '../shared/hand-picture.ts';
import type { Seating } from '../shared/seating.ts';
import { endsAlone, shortenedChain, wholeChain } from './chain-picture.ts';

interface Band {
  readonly left: Picture;
  readonly centre: Picture;
  readonly right: Picture;
}

/** The chain in the middle, and the hand at the near side, each with whoever sits beside it. */
export type Arrangement = Readonly<Record<'middle' | 'near', Band>>;

/** With this many rows for the chain and the hand, the window counts as large, and as very large. */
const LARGE_ROWS = 22;
const VERY_LARGE_ROWS = 36;

export const heightOf = ({ left, centre, right }: Band): number => Math.max(left.length, centre.length, right.length);

/** The tiles in a band, counted by their top left corners. */
export const tilesIn = ({ centre }: Band): number => centre.join('').match(/[┌╔]/g)?.length ?? 0;

/** The chain's face and the hand's rows, from the most wanted down. A large window favours the chain, a small one the hand. */
function sizes(highest: number, rows: number): (readonly [Face, number])[] {
  const faces: Face[] = highest > MOST_PIPS ? [3] : ['pips'];
  const handRows = rows >= VERY_LARGE_ROWS ? [TILE_ROWS.large, TILE_ROWS.pips] : [TILE_ROWS.pips];
  const chainFirst =
    rows >= LARGE_ROWS ? [...faces, 3 as const].flatMap((face) => handRows.map((hand) => [face, hand] as const)) : [];
  return [
    ...chainFirst,
    ...[9, 5, 3].flatMap((hand) => [...faces, numeralsFor(highest)].map((face) => [face, hand] as const)),
  ];
}

/**
 * The first arrangement with space for the whole chain; failing that, a small hand and the chain's ends. When the chain
 * needs the whole width, the players at the sides draw back, to beside the hand.
 */
export function arranged(
  props: TableProps<ChainView, ChainMove>,
  { left, right, own, sideColumns }: Seating,
  mark: (moves: readonly ChainMove[]) => string | undefined,
  area: Size,
): Arrangement {
  const { view, choice, faceUp } = props;
  const { t } = props.names;
  const { chain } = view.table;
  const highest = highestIn(view.options);
  const aim = choice.move?.end ?? null;
  const hands = new Map<string, Picture>();

  function nearBand(rows: number, drawnBack: boolean): Band {
    const columns = area.columns - (faceUp ? 0 : sideColumns * (drawnBack ? 2 : 1));
    const size = {
      columns,
      rows: faceUp
        ? area.rows - Math.max(5, left.length, right.length)
        : Math.min(rows, area.rows - Math.max(1, drawnBack ? 0 : left.length, drawnBack ? 0 : right.length)),
    };
    const key = `${size.columns} ${size.rows}`;
    const centre = hands.get(key) ?? handPicture(props, size, { highest, mark });
    hands.set(key, centre);
    const down = (lines: Picture, last: Picture): Picture => [
      ...lines,
      ...times(centre.length - lines.length - last.length, () => ''),
      ...last,
    ];
    if (drawnBack) return { left: down(left, own), centre, right: down(right, []) };
    return {
      left: own,
      centre,
      right: !faceUp && widthOf(centre) + sideColumns <= columns ? [spaces(sideColumns)] : [],
    };
  }

  function tried(rows: number, drawnBack: boolean, draw: (space: Size) => Picture | null): Arrangement | null {
    const near = nearBand(rows, drawnBack);
    const beside = drawnBack ? { left: [], right: [] } : { left, right };
    const centre = draw({
      columns: area.columns - widthOf(beside.left) - widthOf(beside.right),
      rows: area.rows - heightOf(near),
    });
    const middle = centre && { ...beside, centre };
    return middle && heightOf(middle) + heightOf(near) <= area.rows ? { middle, near } : null;
  }

  const mayDrawBack = left.length > 0 && !faceUp;
  const all = sizes(highest, area.rows);
  const attempts = chain
    ? [
        ...all.flatMap(([face, rows]) =>
          (mayDrawBack && face === numeralsFor(highest) ? [false, true] : [false]).map(
            (back) => () => tried(rows, back, (space) => wholeChain(t, chain, face, space, aim)),
          ),
        ),
        ...(area.rows >= 15 ? [5, 3] : [3]).map(
          (rows) => () => tried(rows, false, (space) => shortenedChain(t, chain, numeralsFor(highest), space, aim)),
        ),
      ]
    : [() => tried(all[0][1], false, () => [clickable('place:', faint(t(m.startsHere)))])];
  for (const attempt of attempts) {
    const found = attempt();
    if (found) return found;
  }
  return { middle: { left, right, centre: chain ? endsAlone(t, chain, aim) : [] }, near: nearBand(3, false) };
}
