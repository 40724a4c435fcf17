import { lying, upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { chainLayout } from '../../terminal/tables/chain/chain-picture.ts';
import { chainRenderer } from '../../terminal/tables/chain/Table.tsx';
import { countOf } from '../chain/count.ts';
import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWith } from '../chain/state.ts';
import type { RoundEnd } from '../chain/words.ts';
import { chainWords, losingHands, pipsOfSides, summed, winnersScore } from '../chain/words.ts';
import type { Presenter } from '../shared/presenter.ts';
import { allFivesLesson } from './guide.ts';
import type { AllFivesOptions } from './index.ts';
import { fivesIn } from './index.ts';

const points = ({ table }: ChainView, { tile, end }: ChainMove): number =>
  tile ? fivesIn(countOf(chainWith(table, tile, end))) : 0;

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
    points,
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
  newRenderer: () => chainRenderer({ points }),
  layout: chainLayout,
  reasons: chainReasons(),
  lesson: allFivesLesson,
  rows: () => 19,
  emblem: () => beside([beside([upright(4, 4, 'pips'), lying(4, 2, 'pips')]), ['4+4+2 = 10']], 1),
};
