import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { FootMove, FootView } from '../../../games/chickenfoot/state.ts';
import { openNumbers } from '../../../games/chickenfoot/state.ts';
import { isDouble, otherHalf } from '../../../tiles/domino.ts';
import { aNumber, grouped } from '../../../util/text.ts';
import { alarm, chosen, faint, strong } from '../../drawing/palette.ts';
import { centred, padded, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../terminal/targets.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../presenter.ts';
import { inPlaceOfHand } from '../shared/hand-picture.ts';
import { handRows, loose } from '../shared/hand-rows.ts';
import { highestFirst, slotsByTile } from '../shared/hands.ts';
import { lacksIn } from '../shared/lacks.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { seatsRound } from '../shared/seating.ts';
import { nameTag } from '../shared/seats.ts';
import { treePicture } from './tree.ts';

type Props = TableProps<FootView, FootMove>;

/** With this many rows to share with the tree, the hand gets larger tiles. */
const ROOMY = 24;

/** Where a tile may go now. Each number is one choice, however many ends show it. */
function placesLine({ view: { table }, choice }: Props): string {
  const { foot, engine } = table;
  if (foot) {
    const what = foot.number === engine.high ? 'The engine' : 'The foot';
    return clickable(
      `place:on ${foot.number}`,
      alarm(`${what} needs ${foot.needs} more with ${aNumber(foot.number)}: nothing else may be played.`),
    );
  }
  const numbers = openNumbers(table).map((number) =>
    clickable(`place:on ${number}`, (number === choice.move?.on ? chosen : strong)(` ${number} `)),
  );
  return `Open ends:${numbers.join('')}`;
}

function moveName({ tile, kind, on }: FootMove, { table }: FootView): string {
  if (!tile) return kind === 'draw' ? 'Nothing fits: draw a tile' : 'Nothing fits: knock';
  if (isDouble(tile)) return `Make a foot of ${on}s`;
  return `On ${table.foot ? `the ${on}-${on}` : aNumber(on)}, opening ${otherHalf(tile, on ?? 0)}`;
}

function draw(props: Props): ReactNode {
  const { view, names, area, choice, faceUp } = props;
  const { table, options, hand } = view;
  const seating = seatsRound(props, { detail: (seat, width) => lacksIn(view, seat, options.set, width) });
  const rows = area.rows - seating.far.length - 2;
  const abreast = Math.floor((area.columns - 1) / (options.set > 9 ? 7 : 5));
  const handArea = { columns: area.columns, rows: rows >= ROOMY ? 7 : hand.length > abreast || faceUp ? 6 : 4 };
  const held = inPlaceOfHand(props, handArea) ?? handRows(highestFirst(hand).map(loose), choice, options.set, handArea);
  const treeArea = {
    columns: area.columns - (options.players > 2 ? 2 * seating.sideColumns : 0),
    rows: rows - held.length,
  };
  const near = view.seat ?? 0;
  const own = `${nameTag(view, names, near, 14)}: ${strong(grouped(view.scores[near]))}`;
  const boneyard = faint(`Boneyard ${table.boneyard}`);

  return (
    <>
      <Art>{seating.far}</Art>
      <Box flexGrow={1} alignItems="center">
        <Art>{seating.left.filter((line) => line.trim() !== '').slice(0, treeArea.rows)}</Art>
        <Middle>
          <Art>{treePicture(table, choice.move?.on ?? null, treeArea)}</Art>
        </Middle>
        <Art>{seating.right.filter((line) => line.trim() !== '').slice(0, treeArea.rows)}</Art>
      </Box>
      <Art>{padded(placesLine(props), area.columns - widthOf(boneyard)) + boneyard}</Art>
      <Art>{held.map((line) => centred(padded(line, widthOf(held)), area.columns))}</Art>
      <MoveLine {...props} label={(move) => moveName(move, view)} aside={faceUp ? '' : own} />
    </>
  );
}

export const footRenderer = (): Renderer<FootView, FootMove> => ({ Draw: draw, slots: slotsByTile });
