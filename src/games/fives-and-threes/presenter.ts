import type { Seat } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { sum } from '../../core/util/lists.ts';
import { lying, upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { chainLayout } from '../../terminal/tables/chain/chain-picture.ts';
import { chainRenderer } from '../../terminal/tables/chain/Table.tsx';
import { finishes, pegBoard, peggers } from '../../terminal/tables/fives-and-threes/board.ts';
import { countOf } from '../chain/count.ts';
import { seatsOf, sideOf } from '../chain/options.ts';
import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWith } from '../chain/state.ts';
import { chainWords } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { fivesAndThreesLesson } from './guide.ts';
import type { FivesAndThreesOptions } from './index.ts';
import { fivesAndThreesIn, pegged } from './index.ts';

/** What a move is worth before the target is thought of. */
function earned({ table, options, handSizes }: ChainView, { tile, end }: ChainMove): number {
  if (!tile) return 0;
  const seat = mover(table);
  const side = options.chipOut === 'both' ? seatsOf(options, sideOf(options, seat)) : [seat];
  return (
    fivesAndThreesIn(countOf(chainWith(table, tile, end))) + Number(sum(side.map((each) => handSizes[each])) === 1)
  );
}

const points = (view: ChainView, move: ChainMove): number => pegged(view.table, mover(view.table), earned(view, move));
const overshoots = (view: ChainView, move: ChainMove): boolean => earned(view, move) > points(view, move);

export const fivesAndThreesPresenter: Presenter<ChainView<FivesAndThreesOptions>, ChainMove> = {
  ...chainWords<FivesAndThreesOptions>({
    points,
    overshoots,
    stalemate: 'Stalemate',
    explainPoints: ({ outcome }) => [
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
  newRenderer: () => chainRenderer({ points, overshoots, board: pegBoard }),
  layout: chainLayout,
  reasons: chainReasons(false),
  lesson: fivesAndThreesLesson,
  rows: () => 19,
  emblem: () => beside([beside([upright(6, 6, 'pips'), lying(6, 3, 'pips')]), ['15: peg 8']], 1),
};
