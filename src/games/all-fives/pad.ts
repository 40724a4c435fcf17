import { range } from '../../core/util/lists.ts';
import { chainOpener, tilesOf } from '../chain/pad.ts';
import { m } from '../shared/pad.en.ts';
import { gainsOf, type PadRules, pointsChoice } from '../shared/pad.ts';
import { type AllFivesOptions, fivesIn, toNearestFive } from './index.ts';

/** With 6-6, 5-5 and 4-4 at three ends and a six at the fourth; or without a spinner, with 6-6 and 5-5. */
const highestCount = ({ spinner }: AllFivesOptions): number => (spinner ? 36 : 22);

export const allFivesPad: PadRules<AllFivesOptions> = {
  options: ['teams', 'target', 'rounds', 'opening', 'spinner'],
  plays: (options) => pointsChoice(m.points, range(highestCount(options) + 1).filter(fivesIn)),
  paysLastTileInFull: true,
  form: ({ options }) => ({
    who: m.whoWon,
    nobody: m.tie,
    figures: [{ key: 'pips', label: m.otherHands }],
    tiles: tilesOf(options),
  }),
  score: (_table, { side, points, pips = 0 }) => ({
    gains: gainsOf(side, points ?? toNearestFive(pips)),
    leader: side,
  }),
  opener: chainOpener,
};
