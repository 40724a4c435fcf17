import type { AllFivesOptions } from '../../games/all-fives/index.ts';
import { allFivesRules, fivesIn } from '../../games/all-fives/index.ts';
import type { ChainMove, ChainState } from '../../games/chain/state.ts';
import type { CountingWeights } from './counting.ts';
import { COUNTS, countingTactics } from './counting.ts';
import type { Tactics } from './tactics.ts';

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
