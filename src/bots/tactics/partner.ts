import type { ChainMove, ChainState } from '../../games/chain/state.ts';
import { seatAfter } from '../../games/game.ts';
import { partnerRules } from '../../games/partner/index.ts';
import type { PartnerOptions } from '../../games/partner/options.ts';
import type { ChainWeights } from './chain.ts';
import { chainTactics } from './chain.ts';
import type { Tactics } from './tactics.ts';

const PARTNER_WEIGHTS: ChainWeights = {
  pip: 0.3,
  double: 24,
  numberKept: 1.4,
  endHeld: 7,
  tileFitting: 0,
  opponentShut: 3,
  opponentStuck: 0,
  partnerShut: 5,
  answerInADuel: 0,
  answer: 4.5,
};

export const partnerTactics: Tactics<ChainState<PartnerOptions>, ChainMove> = {
  ...chainTactics(partnerRules, PARTNER_WEIGHTS),
  swing: ({ scoring, set }) => (scoring === 'pips' ? set * 5 : 1),
  calibration: { slope: 0.85, shift: -0.06 },

  /** In six-love each point halves what is left to chance, and one lost round wipes them all out. */
  outlook({ options: { scoring, target }, scores }, seat) {
    if (scoring !== 'six-love' || target === undefined) return undefined;
    const lead = scores[seat] - scores[seatAfter(seat, 4)];
    return Math.sign(lead) * 2 ** (Math.abs(lead) - target);
  },
};
