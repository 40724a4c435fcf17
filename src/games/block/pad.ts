import { chainOpener, tilesOf } from '../chain/pad.ts';
import { m as pad } from '../shared/pad.en.ts';
import { gainsOf, type PadRules } from '../shared/pad.ts';
import { pointsFor } from './index.ts';
import type { BlockOptions } from './options.ts';
import { m } from './pad.en.ts';

/** Draw is scored in the same way. */
export const blockPad: PadRules<BlockOptions> = {
  options: ['teams', 'target', 'rounds', 'scoring', 'opening', 'set'],

  form({ options }, { isBlocked, pips, own }) {
    const winner = { who: pad.whoWon, nobody: pad.tie };
    if (options.scoring === 'games') return winner;
    return {
      ...winner,
      choices: [
        { key: 'isBlocked', label: m.ending, answers: [{ value: true, label: pad.blocked }], isOptional: true },
      ],
      figures: [{ key: 'pips', label: pad.otherHands }, ...(isBlocked ? [{ key: 'own', label: m.own } as const] : [])],
      tiles: tilesOf(options),
      refusal: isBlocked && (own ?? 0) > (pips ?? Number.POSITIVE_INFINITY) ? m.notLighter : undefined,
    };
  },

  score: ({ options }, { side, isBlocked, pips = 0, own = 0 }) => ({
    gains: gainsOf(side, pointsFor(options, isBlocked ? 'stalemate' : 'chip-out', pips, own)),
    leader: side,
    notes: isBlocked ? [pad.blocked] : [],
  }),

  opener: chainOpener,
};
