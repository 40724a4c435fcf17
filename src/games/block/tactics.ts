import type { Tactics } from '../../search/tactics.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import type { ChainWeights } from '../chain/tactics.ts';
import { chainTactics } from '../chain/tactics.ts';
import { blockRules, drawRules } from './index.ts';
import type { BlockOptions, DrawOptions } from './options.ts';

const WEIGHTS: ChainWeights = {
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

export const blockTactics: Tactics<ChainState<BlockOptions>, ChainMove> = {
  ...chainTactics(blockRules, WEIGHTS),
  swing,
  calibration: { slope: 0.85, shift: -0.04 },
};

export const drawTactics: Tactics<ChainState<DrawOptions>, ChainMove> = {
  ...chainTactics(drawRules, WEIGHTS),
  swing,
  calibration: { slope: 0.75, shift: 0 },
};
