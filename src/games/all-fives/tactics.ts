import type { Tactics } from '../../search/tactics.ts';
import type { CountingWeights } from '../chain/counting-tactics.ts';
import { COUNTS, countingTactics } from '../chain/counting-tactics.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import type { AllFivesOptions } from './index.ts';
import { allFivesRules, fivesIn } from './index.ts';

const ALL_FIVES_WEIGHTS: CountingWeights = {
  point: 4,
  bestReply: 0.75,
  eachReply: 0.4,
  followUp: 0.5,
  pip: 0,
  double: 8,
  numberKept: 0,
  endHeld: 3,
  tileFitting: 3,
  opponentShut: 14,
  opponentStuck: 12,
  partnerShut: 2,
  answerInADuel: 2.7,
  answer: 1,
};

const POINTS = COUNTS.map(fivesIn);

export const allFivesTactics: Tactics<ChainState<AllFivesOptions>, ChainMove> = {
  ...countingTactics(allFivesRules, ALL_FIVES_WEIGHTS, () => POINTS),
  budget: 2_400_000,
  solvedFrom: 6,
  swing: () => 30,
  calibration: { slope: 0.85, shift: -0.08 },
};
