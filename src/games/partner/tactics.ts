import { seatAfter } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { domino, shows } from '../../core/tiles/domino.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { ChainMove, ChainState } from '../chain/state.ts';
import type { ChainWeights } from '../chain/tactics.ts';
import { chainTactics } from '../chain/tactics.ts';
import { lastTileBonus } from './bonuses.ts';
import { partnerRules } from './index.ts';
import type { PartnerOptions } from './options.ts';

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

const DOUBLE_BLANK = domino(0, 0);
/** The share of a chuchazo that it is worth to keep 0-0 back. Twice this loses more rounds than it pays for. */
const CHUCHAZO_KEPT = 0.3;
/** The prizes of the first four rounds, spread over a match. */
const PRIZE_SWING = 40;

/** A chuchazo is worth trying for only near the end, and with another blank to open its way. */
function worthOfKeeping(table: ChainState<PartnerOptions>, hand: Hand): number {
  const isInReach = hand.length <= 3 && hand.some((tile) => tile !== DOUBLE_BLANK && shows(tile, 0));
  return isInReach ? CHUCHAZO_KEPT * lastTileBonus(table, DOUBLE_BLANK) : 0;
}

const usual = chainTactics(partnerRules, PARTNER_WEIGHTS);

export const partnerTactics: Tactics<ChainState<PartnerOptions>, ChainMove> = {
  ...usual,
  heuristic(table, hand) {
    const rate = usual.heuristic(table, hand);
    return (move) => rate(move) - (move.tile === DOUBLE_BLANK ? worthOfKeeping(table, hand) : 0);
  },
  swing: ({ scoring, set, prizes }) => (scoring === 'pips' ? set * 5 + (prizes ? PRIZE_SWING : 0) : 1),
  calibration: { slope: 0.85, shift: -0.06 },

  /** In six-love each point halves what is left to chance, and one lost round wipes them all out. */
  outlook({ options: { scoring, target }, scores }, seat) {
    if (scoring !== 'six-love' || target === undefined) return undefined;
    const lead = scores[seat] - scores[seatAfter(seat, 4)];
    return Math.sign(lead) * 2 ** (Math.abs(lead) - target);
  },
};
