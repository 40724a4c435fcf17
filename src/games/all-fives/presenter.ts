import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { allFivesGuide } from './guide.ts';
import type { AllFivesOptions } from './index.ts';
import { fivesPoints } from './picking.ts';

function explainPoints(roundEnd: RoundEnd<AllFivesOptions>): string[] {
  const { kind, winner, points: paid } = roundEnd.outcome;
  const how = kind === 'stalemate' ? ['The fewest pips win.', ...pipsOfSides(roundEnd)] : [];
  if (winner === null) return [...how, 'The fewest pips are tied, so nobody scores for them.'];
  const { scores, table } = roundEnd.view;
  const inPlay = scores[winner] - table.scoresBefore[winner] - paid;
  return [
    ...how,
    `${winnersScore(roundEnd)} the opponents' pips, ${summed(losingHands(roundEnd))}, to the nearest five: ${paid}.`,
    ...(inPlay > 0 ? [`With ${inPlay} from counting the ends, that makes ${inPlay + paid} for the round.`] : []),
  ];
}

export const allFivesPresenter: Presenter<ChainView<AllFivesOptions>, ChainMove> = {
  ...chainWords<AllFivesOptions>({
    points: fivesPoints,
    explainPoints,
    stalemate: 'Stalemate',
    announce: ({ before, after }) =>
      after.table.chain?.spinner?.open && !before.table.chain?.spinner?.open && after.turn !== null
        ? 'The spinner is open, up and down.'
        : undefined,
    tips: {
      playing: 'Make the ends add up to 5, 10, 15… and score that many points.',
      waiting: 'The ends are added up after every play. A double at an end counts both halves.',
    },
  }),
  reasons: chainReasons(),
  guide: allFivesGuide,
};
