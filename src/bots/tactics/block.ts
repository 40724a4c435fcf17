import { blockRules, drawRules } from '../../games/block/index.ts';
import type { BlockOptions, DrawOptions } from '../../games/block/options.ts';
import type { LineMove, LineState } from '../../games/line/state.ts';
import type { LineWeights } from './line.ts';
import { lineTactics } from './line.ts';
import type { Tactics } from './tactics.ts';

const WEIGHTS: LineWeights = {
  pip: 1,
  double: 13,
  numberKept: 1,
  endHeld: 5,
  tileFitting: 1,
  opponentShut: 9,
  opponentStuck: 3,
  partnerShut: 2,
  answerInADuel: 8,
  answer: 2,
};

const swing = ({ scoring, set, players }: BlockOptions): number => (scoring === 'games' ? 1 : set * players);

export const blockTactics: Tactics<LineState<BlockOptions>, LineMove> = {
  ...lineTactics(blockRules, WEIGHTS),
  swing,
  calibration: { slope: 0.85, shift: -0.04 },
};

export const drawTactics: Tactics<LineState<DrawOptions>, LineMove> = {
  ...lineTactics(drawRules, WEIGHTS),
  swing,
  calibration: { slope: 0.75, shift: 0 },
};
