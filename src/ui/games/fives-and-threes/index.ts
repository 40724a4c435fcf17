import type { FivesAndThreesOptions } from '../../../games/fives-and-threes/index.ts';
import { fivesAndThreesIn, pegged } from '../../../games/fives-and-threes/index.ts';
import type { Seat } from '../../../games/game.ts';
import { countOf } from '../../../games/line/count.ts';
import { seatsOf, sideOf } from '../../../games/line/options.ts';
import type { LineMove, LineView } from '../../../games/line/state.ts';
import { chainWith } from '../../../games/line/state.ts';
import { mover } from '../../../games/rounds.ts';
import { sum } from '../../../util/lists.ts';
import { lying, upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { chainLayout } from '../line/chain-picture.ts';
import { lineReasons } from '../line/reasons.ts';
import { lineTable } from '../line/Table.tsx';
import { lineWords } from '../line/words.ts';
import { finishes, pegBoard, peggers } from './board.ts';
import { fivesAndThreesLesson } from './lesson.ts';

/** What a move is worth before the target is thought of. */
function earned({ table, options, handSizes }: LineView, { tile, end }: LineMove): number {
  if (!tile) return 0;
  const seat = mover(table);
  const side = options.chipOut === 'both' ? seatsOf(options, sideOf(options, seat)) : [seat];
  return (
    fivesAndThreesIn(countOf(chainWith(table, tile, end))) + Number(sum(side.map((each) => handSizes[each])) === 1)
  );
}

const points = (view: LineView, move: LineMove): number => pegged(view.table, mover(view.table), earned(view, move));
const overshoots = (view: LineView, move: LineMove): boolean => earned(view, move) > points(view, move);

export const fivesAndThreesPresenter: Presenter<LineView<FivesAndThreesOptions>, LineMove> = {
  ...lineWords<FivesAndThreesOptions>({
    points,
    overshoots,
    stalemate: 'Stalemate',
    reckon: ({ outcome }) => [
      outcome.kind === 'chip-out'
        ? 'Chipping out is worth 1 more, unless it would pass the target.'
        : 'That scores nothing.',
      'The rest was pegged during play: pips in hand never count.',
    ],
    announce({ before, after, move }) {
      if (overshoots(before, move)) return `${earned(before, move)} would pass the target, so it scores nothing.`;
      return after.table.outcome?.kind === 'chip-out' ? 'That includes 1 for chipping out.' : undefined;
    },
    describe(view, names) {
      const { target } = view.options;
      const needs = (seat: Seat): string =>
        `${names.act(seatsOf(view.options, seat), 'need')} ${Number(target) - view.scores[seat]}${finishes(view, seat) && `: ${finishes(view, seat)}`}.`;
      return target === undefined ? [] : peggers(view).map(needs);
    },
    tips: {
      playing: 'If the ends add up to fives or threes exactly, peg 1 for each.',
      waiting: '15 is the best count, for 8 points. The last hole must be hit exactly.',
    },
  }),
  newTable: () => lineTable({ points, overshoots, board: pegBoard }),
  layout: chainLayout,
  reasons: lineReasons(false),
  lesson: fivesAndThreesLesson,
  rows: () => 19,
  emblem: () => beside([beside([upright(6, 6, 'pips'), lying(6, 3, 'pips')]), ['15: peg 8']], 1),
};
