import { seatsOf } from '../chain/options.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWords } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import type { FivesAndThreesOptions } from './index.ts';
import { earned, finishes, overshoots, peggers, pegs } from './pegging.ts';
import { m } from './words.en.ts';

export const fivesAndThreesPresenter: Presenter<ChainView<FivesAndThreesOptions>, ChainMove> = {
  ...chainWords<FivesAndThreesOptions>({
    points: pegs,
    overshoots,
    explainPoints: ({ outcome }) => [
      outcome.kind === 'chip-out' ? m.chippingOutScores : m.stalemateScoresNothing,
      m.restWasPegged,
    ],
    announce({ before, after, move }) {
      if (overshoots(before, move)) return m.overshot({ points: earned(before, move) });
      return after.table.outcome?.kind === 'chip-out' ? m.includesChippingOut : undefined;
    },
    describe(view, names) {
      const { target } = view.options;
      if (target === undefined) return [];
      return peggers(view).map((seat) =>
        m.sideNeeds({
          people: names.people(seatsOf(view.options, seat)),
          needed: target - view.scores[seat],
          finishes: finishes(view, seat),
        }),
      );
    },
    tips: { playing: m.tipPlaying, waiting: m.tipWaiting },
  }),
};
