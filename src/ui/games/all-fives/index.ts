import type { AllFivesOptions } from '../../../games/all-fives/index.ts';
import { fivesIn } from '../../../games/all-fives/index.ts';
import { countOf } from '../../../games/line/count.ts';
import type { LineMove, LineView } from '../../../games/line/state.ts';
import { chainWith } from '../../../games/line/state.ts';
import { lying, upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { chainLayout } from '../line/chain-picture.ts';
import { lineReasons } from '../line/reasons.ts';
import { lineTable } from '../line/Table.tsx';
import type { Reckoning } from '../line/words.ts';
import { lineWords, losingHands, pipsOfSides, summed, winnersScore } from '../line/words.ts';
import { allFivesLesson } from './lesson.ts';

const points = ({ table }: LineView, { tile, end }: LineMove): number =>
  tile ? fivesIn(countOf(chainWith(table, tile, end))) : 0;

function reckon(reckoning: Reckoning<AllFivesOptions>): string[] {
  const { kind, winner, points: paid } = reckoning.outcome;
  const how = kind === 'stalemate' ? ['The fewest pips win.', ...pipsOfSides(reckoning)] : [];
  if (winner === null) return [...how, 'The fewest pips are tied, so nobody scores for them.'];
  const { scores, table } = reckoning.view;
  const inPlay = scores[winner] - table.scoresBefore[winner] - paid;
  return [
    ...how,
    `${winnersScore(reckoning)} the opponents' pips, ${summed(losingHands(reckoning))}, to the nearest five: ${paid}.`,
    ...(inPlay > 0 ? [`With ${inPlay} from counting the ends, that makes ${inPlay + paid} for the round.`] : []),
  ];
}

export const allFivesPresenter: Presenter<LineView<AllFivesOptions>, LineMove> = {
  ...lineWords<AllFivesOptions>({
    points,
    reckon,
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
  newTable: () => lineTable({ points }),
  layout: chainLayout,
  reasons: lineReasons(),
  lesson: allFivesLesson,
  rows: () => 19,
  emblem: () => beside([beside([upright(4, 4, 'pips'), lying(4, 2, 'pips')]), ['4+4+2 = 10']], 1),
};
