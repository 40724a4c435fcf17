import type { Seat } from '../../../core/game/game.ts';
import { fortyTwoPicker } from '../../../games/texas-42/picking.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { sitsOut } from '../../../games/texas-42/state.ts';
import { bySuit, FOLLOW_ME } from '../../../games/texas-42/suits.ts';
import { m as labels } from '../../../games/texas-42/table.en.ts';
import { countMark, standing, voidsNote } from '../../../games/texas-42/words.ts';
import type { Drawing, HandTile, TableProps } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { callActions } from './calls.ts';
import { fortyTwoScene } from './scene.tsx';
import { suitedFace } from './trick.ts';

type Props = TableProps<FortyTwoView, FortyTwoMove>;

const LONGEST_VOIDS = 16;

/** By suit, trumps first. Until they are named, the slots are calls and not tiles. */
function hand({ view }: Props): HandTile[] {
  const { trumps } = view.table;
  return bySuit(view.hand, trumps ?? FOLLOW_ME)
    .flat()
    .map((tile, slot) => ({
      id: tile.name,
      face: suitedFace(tile, trumps),
      slot: trumps === null ? null : slot,
      mark: countMark(tile, trumps) || undefined,
    }));
}

/** In the bidding, what a seat has called. In the play, only the winning bid still matters. */
function notes({ view: { table, seat: viewer }, names: { t } }: Props, seat: Seat): string[] {
  if (sitsOut(table, seat)) return [t(labels.sitsOut)];
  const call = (table.trumps === null ? table.calls : [table.contract]).find((each) => each?.seat === seat);
  const called = call ? t(call.bid === null ? labels.calledPass : labels.calledBid({ bid: call.bid })) : '';
  return [called, seat === viewer ? '' : voidsNote(t, table, seat, LONGEST_VOIDS)].filter(Boolean);
}

export const drawing: Drawing<FortyTwoView, FortyTwoMove> = {
  newRenderer: () => ({
    ...fortyTwoPicker,
    fillsItsRoom: true,
    scene: fortyTwoScene,
    hand,
    actions: callActions,
    seatFacts: (props, seat) => ({ tiles: props.view.handSizes[seat], notes: notes(props, seat) }),
    tableFacts({ view, names }) {
      const { contract, trumps } = view.table;
      return contract && trumps !== null ? [names.t(standing(view, contract))] : [];
    },
  }),
  emblem: [faceOf(5, 5), faceOf(6, 4), faceOf(3, 2)],
};
