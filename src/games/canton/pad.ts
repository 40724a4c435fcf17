import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { m as pad } from '../shared/pad.en.ts';
import { byPips, gainsOf, type PadRules, pointsChoice } from '../shared/pad.ts';
import { MELD_TOTALS } from './melds.ts';
import { m } from './pad.en.ts';
import { type CantonOptions, nextDealer } from './rules.ts';

const MELDS = [...MELD_TOTALS.pair, ...MELD_TOTALS.triplet].sort((a, b) => a - b);

export const cantonPad: PadRules<CantonOptions> = {
  options: ['target', 'rounds'],
  plays: () => pointsChoice(pad.points, MELDS),
  paysLastTileInFull: true,
  form: () => ({ who: pad.whoWentOut, figures: [{ key: 'pips', label: pad.otherHands }], tiles: byPips(DOUBLE_SIX) }),
  score: (_table, { side, points, pips = 0 }) => ({ gains: gainsOf(side, points ?? pips) }),
  opener: ({ options, first }, previous) => ({
    seats: previous?.opener.seats.map((dealer) => nextDealer(options, dealer)) ?? (first === null ? [] : [first]),
    rotates: true,
    news: (who) => (who !== null ? m.deals({ who }) : previous ? m.nextSeatDeals : m.cut),
  }),
};
