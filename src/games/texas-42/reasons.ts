import type { Reasons } from '../shared/contrast.ts';
import { contrastIf, howOften, NOTABLE, plainly } from '../shared/contrast.ts';
import { lowestBid } from './bidding.ts';
import { appraisal } from './bidding-themes.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { isBidding, pairOf } from './state.ts';
import { trumpsName } from './words.ts';

export const fortyTwoReasons: Reasons<FortyTwoView, FortyTwoMove> = {
  shedding: false,

  name(_view, move) {
    if (move.kind === 'play') return plainly(move.tile.name);
    if (move.kind === 'pass') return { label: 'pass', phrase: 'passing' };
    return move.kind === 'bid'
      ? { label: `bid ${move.bid}`, phrase: `bidding ${move.bid}` }
      : { label: `name ${trumpsName(move.trumps)}`, phrase: `naming ${trumpsName(move.trumps)}` };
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
    const [often, seldom] = [howOften(better.winChance), howOften(other.winChance)];
    const text =
      pairOf(table.contract.seat) === pairOf(seat)
        ? `after ${better.name}, the bid is made ${often}; after ${other.name}, ${seldom}`
        : `after ${better.name}, the bid is set ${often}; after ${other.name}, ${seldom}`;
    return contrastIf(gain >= NOTABLE, 'bid', gain * swing, text);
  },
};
