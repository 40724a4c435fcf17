import type { Message } from '../../core/language/message.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { m as chain } from '../chain/words.en.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersOf } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import type { AllFivesOptions } from './index.ts';
import { fivesPoints } from './picking.ts';
import { m } from './words.en.ts';

function explainPoints(roundEnd: RoundEnd<AllFivesOptions>): Message[] {
  const { kind, winner, points: paid } = roundEnd.outcome;
  const how = kind === 'stalemate' ? [chain.fewestPipsWin, ...pipsOfSides(roundEnd)] : [];
  if (winner === null) return [...how, m.tied];
  const { scores, table } = roundEnd.view;
  const inPlay = scores[winner] - table.scoresBefore[winner] - paid;
  return [
    ...how,
    m.scoresRounded({ people: winnersOf(roundEnd), sum: summed(losingHands(roundEnd)), points: paid }),
    ...(inPlay > 0 ? [m.withTheEnds({ inPlay, total: inPlay + paid })] : []),
  ];
}

export const allFivesPresenter: Presenter<ChainView<AllFivesOptions>, ChainMove> = {
  ...chainWords<AllFivesOptions>({
    points: fivesPoints,
    explainPoints,
    announce: ({ before, after }) =>
      after.table.chain?.spinner?.open && !before.table.chain?.spinner?.open && after.turn !== null
        ? m.spinnerOpens
        : undefined,
    tips: { playing: m.tipPlaying, waiting: m.tipWaiting },
  }),
};
