import { chainOpener } from '../chain/pad.ts';
import { m as pad } from '../shared/pad.en.ts';
import { gainsOf, type PadRules, pointsChoice } from '../shared/pad.ts';
import { type FivesAndThreesOptions, fivesAndThreesIn, pegged, withChipOut } from './index.ts';
import { m } from './pad.en.ts';
import { SCORING_COUNTS } from './pegging.ts';

const POINTS = [...new Set(SCORING_COUNTS.map(fivesAndThreesIn))].sort((a, b) => a - b);

export const fivesAndThreesPad: PadRules<FivesAndThreesOptions> = {
  options: ['teams', 'target', 'rounds'],
  plays: () => pointsChoice(pad.points, POINTS),
  form: () => ({
    who: m.whoChippedOut,
    nobody: pad.blocked,
    choices: [{ ...pointsChoice(m.lastTile, POINTS), isOptional: true }],
    note: m.aboutLastTile,
  }),

  score(table, { kind, side, points = 0 }) {
    if (side === undefined) return { gains: [] };
    const earned = withChipOut(points, kind === 'round');
    const scored = pegged(table, side, earned);
    return { gains: gainsOf(side, scored), notes: scored < earned ? [m.tooMany({ points: earned })] : [] };
  },

  opener: chainOpener,
};
