import { Box } from 'ink';
import type { ReactNode } from 'react';
import { figure } from '../../../client/words/figure.ts';
import type { Message } from '../../../core/language/message.ts';
import { isDouble, otherHalf } from '../../../core/tiles/domino.ts';
import type { FootMove, FootView } from '../../../games/chickenfoot/state.ts';
import { openNumbers } from '../../../games/chickenfoot/state.ts';
import { m } from '../../../games/chickenfoot/words.en.ts';
import { highestFirst, loose } from '../../../games/shared/hands.ts';
import { lacksIn } from '../../../games/shared/lacks.ts';
import { slotsByTile } from '../../../games/shared/picking.ts';
import { alarm, chosen, faint, strong } from '../../drawing/palette.ts';
import { centred, type Picture, padded, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../drawing.ts';
import { inPlaceOfHand } from '../shared/hand-picture.ts';
import { fewestHandRows, handRows } from '../shared/hand-rows.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { type Seating, seatsRound } from '../shared/seating.ts';
import { nameTag } from '../shared/seats.ts';
import { treePicture } from './tree.ts';

type Props = TableProps<FootView, FootMove>;

/** With this many rows to share with the tree, the hand gets larger tiles. */
const ROOMY = 24;

/** Where a tile may go now. Each number is one choice, however many ends show it. */
function placesLine({ view: { table }, names: { t }, choice }: Props): string {
  const { foot, engine } = table;
  if (foot) {
    const needs = foot.number === engine.high ? m.engineNeeds(foot) : m.footNeeds(foot);
    return clickable(`place:on ${foot.number}`, alarm(t(needs)));
  }
  const numbers = openNumbers(table).map((number) =>
    clickable(`place:on ${number}`, (number === choice.move?.on ? chosen : strong)(` ${number} `)),
  );
  return t(m.openEndsLabel) + numbers.join('');
}

function moveName({ tile, kind, on }: FootMove, { table }: FootView): Message {
  if (!tile) return kind === 'draw' ? m.offerDraw : m.offerKnock;
  if (isDouble(tile)) return m.offerFoot({ number: tile.high });
  const ends = { on: on ?? 0, opens: otherHalf(tile, on ?? 0) };
  return table.foot ? m.offerToe(ends) : m.offerEnd(ends);
}

const handIn = (props: Props, rows: number): Picture => {
  const { view, names, area, choice } = props;
  const handArea = { ...area, rows };
  return (
    inPlaceOfHand(props, handArea) ??
    handRows(names.t, highestFirst(view.hand).map(loose), choice, view.options.set, handArea)
  );
};

/** All that is above the hand. It keeps its rows while a hint is shown, and the hand makes do with fewer. */
interface Yard extends Pick<Seating, 'far' | 'left' | 'right'> {
  readonly tree: Picture;
  /** The rows that the yard takes, with the line of places and the line of moves; and those that the hand has as a rule. */
  readonly rows: number;
  readonly usualHandRows: number;
}

function yardOf(props: Props): Yard {
  const { view, names, area, choice, faceUp, lentRows = 0 } = props;
  const { table, options, hand } = view;
  const seating = seatsRound(props, { detail: (seat, width) => lacksIn(names.t, view, seat, options.set, width) });
  const shared = area.rows + lentRows - seating.far.length - 2;
  const abreast = Math.floor((area.columns - 1) / (options.set > 9 ? 7 : 5));
  const usualHandRows = shared >= ROOMY ? 7 : hand.length > abreast || faceUp ? 6 : 4;
  const treeArea = {
    columns: area.columns - (options.players > 2 ? 2 * seating.sideColumns : 0),
    rows: shared - handIn(props, usualHandRows).length,
  };
  const tree = treePicture(names.t, table, choice.move?.on ?? null, treeArea);
  const [left, right] = [seating.left, seating.right].map((side) =>
    side.filter((line) => line.trim() !== '').slice(0, treeArea.rows),
  );
  const rows = seating.far.length + Math.max(tree.length, left.length, right.length) + 2;
  return { far: seating.far, left, right, tree, rows, usualHandRows };
}

function fewestRows(props: Props): number {
  const { view, area } = props;
  return yardOf(props).rows + fewestHandRows(view.hand.length, view.options.set, area.columns);
}

function draw(props: Props): ReactNode {
  const { view, names, area, faceUp } = props;
  const { table } = view;
  const { far, left, right, tree, rows, usualHandRows } = yardOf(props);
  const held = handIn(props, Math.min(usualHandRows, area.rows - rows));
  const near = view.seat ?? 0;
  const nameAndScore = `${nameTag(view, names, near, 14)}: ${strong(figure(names.t, view.scores[near]))}`;
  const boneyard = faint(names.t(m.boneyardLabel({ count: table.boneyard })));

  return (
    <>
      <Art>{far}</Art>
      <Box flexGrow={1} alignItems="center">
        <Art>{left}</Art>
        <Middle>
          <Art>{tree}</Art>
        </Middle>
        <Art>{right}</Art>
      </Box>
      <Art>{padded(placesLine(props), area.columns - widthOf(boneyard)) + boneyard}</Art>
      <Art>{held.map((line) => centred(padded(line, widthOf(held)), area.columns))}</Art>
      <MoveLine {...props} label={(move) => names.t(moveName(move, view))} aside={faceUp ? '' : nameAndScore} />
    </>
  );
}

export const footRenderer = (): Renderer<FootView, FootMove> => ({ Draw: draw, fewestRows, slots: slotsByTile });
