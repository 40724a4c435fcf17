import type { Reasons } from '../shared/contrast.ts';
import { contrastIf, NOTABLE, plainly } from '../shared/contrast.ts';
import { lowestBid } from './bidding.ts';
import { appraisal } from './bidding-themes.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { isBidding, pairOf } from './state.ts';
import { trumpsId } from './suits.ts';
import { m } from './themes.en.ts';

export const fortyTwoReasons: Reasons<FortyTwoView, FortyTwoMove> = {
  shedding: false,

  name(_view, move) {
    if (move.kind === 'play') return plainly(move.tile.name);
    if (move.kind === 'pass') return { label: m.passLabel, phrase: m.passPhrase };
    if (move.kind === 'bid') return { label: m.bidLabel({ bid: move.bid }), phrase: m.bidPhrase({ bid: move.bid }) };
    const trumps = trumpsId(move.trumps);
    return { label: m.trumpsLabel({ trumps }), phrase: m.trumpsPhrase({ trumps }) };
  },

  // The questions are whether to bid at all, and if the advice is to bid high, why the lowest would not do.
  isWeighed({ table }, move, best) {
    if (!isBidding(table)) return true;
    const lowest = lowestBid(table);
    return best.kind === 'bid' && best.bid === lowest
      ? move.kind === 'pass'
      : move.kind === 'bid' && move.bid === lowest;
  },

  appraise: (view, best) =>
    isBidding(view.table) ? appraisal(view, best.kind === 'bid' ? best.bid : lowestBid(view.table)) : null,

  contrasts({ view: { table }, seat, better, other, swing }) {
    const gain = better.winChance - other.winChance;
    if (isBidding(table) || !table.contract) return [];
    const chances = { better: better.name, other: other.name, after: better.winChance, otherwise: other.winChance };
    const text = pairOf(table.contract.seat) === pairOf(seat) ? m.madeMoreOften(chances) : m.setMoreOften(chances);
    return contrastIf(gain >= NOTABLE, 'bid', gain * swing, text);
  },
};
