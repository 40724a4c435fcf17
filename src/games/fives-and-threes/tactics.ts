import { tanh } from '../../core/util/exp.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { CountingWeights, CountPoints } from '../chain/counting-tactics.ts';
import { COUNTS, countingTactics } from '../chain/counting-tactics.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import type { FivesAndThreesOptions } from './index.ts';
import { fivesAndThreesIn, fivesAndThreesRules, pegged } from './index.ts';

const THREES_WEIGHTS: CountingWeights = {
  point: 10,
  bestReply: 1.4,
  eachReply: 1.1,
  followUp: 2.5,
  pip: 0,
  double: 2,
  numberKept: 0,
  endHeld: 1.5,
  tileFitting: 1.4,
  opponentShut: 4,
  opponentStuck: 0,
  partnerShut: 2,
  answerInADuel: 1.4,
  answer: 1,
};

const POINTS = COUNTS.map(fivesAndThreesIn);
const MOST_POINTS = 8;

const pointsFor: CountPoints = (table, seat) =>
  pegged(table, seat, MOST_POINTS) > 0 ? POINTS : POINTS.map((points) => pegged(table, seat, points));

/** Only a few counts finish from the last holes, so being nearer than six is worth much less than it looks. */
const distance = (needed: number): number => Math.max(needed, 4 + needed / 3);

export const fivesAndThreesTactics: Tactics<ChainState<FivesAndThreesOptions>, ChainMove> = {
  ...countingTactics(fivesAndThreesRules, THREES_WEIGHTS, pointsFor),
  budget: 3_000_000,
  solvedFrom: 10,
  swing: () => 7,
  calibration: { slope: 0.75, shift: -0.08 },

  outlook({ options, scores }, seat) {
    const { target } = options;
    if (target === undefined) return undefined;
    const rival = Math.max(...scores.filter((_, other) => (options.teams ? other % 2 !== seat % 2 : other !== seat)));
    const [ours, theirs] = [distance(target - scores[seat]), distance(target - rival)];
    return tanh((theirs - ours) / (2.5 * Math.sqrt(ours + theirs)));
  },
};
