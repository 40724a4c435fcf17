import type { Seat } from '../../core/game/game.ts';
import { seatsOf } from '../chain/options.ts';
import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWords } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { fivesAndThreesGuide } from './guide.ts';
import type { FivesAndThreesOptions } from './index.ts';
import { earned, finishes, overshoots, peggers, pegs } from './pegging.ts';

export const fivesAndThreesPresenter: Presenter<ChainView<FivesAndThreesOptions>, ChainMove> = {
  ...chainWords<FivesAndThreesOptions>({
    points: pegs,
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
  reasons: chainReasons(false),
  guide: fivesAndThreesGuide,
};
