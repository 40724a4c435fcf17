import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { isBidding, pairOf } from '../../../games/texas-42/state.ts';
import type { Reasons } from '../shared/contrast.ts';
import { afterEach, contrastIf, howOften, NOTABLE } from '../shared/contrast.ts';
import { trumpsName } from './words.ts';
export const fortyTwoReasons: Reasons<FortyTwoView, FortyTwoMove> = {
  shedding: false,

  name(_view, move) {
    if (move.kind === 'trump') return `name ${trumpsName(move.trumps)}`;
    return move.kind === 'play' ? move.tile.name : move.kind === 'pass' ? 'pass' : `bid ${move.bid}`;
  },

  contrasts(comparison) {
    const { view, seat, better, other, swing } = comparison;
    const { contract } = view.table;
    const gain = better.winChance - other.winChance;
    const subject =
      isBidding(view.table) || !contract
        ? `${comparison.names.whose(seat)} side wins the round`
        : `the bid is ${pairOf(contract.seat) === pairOf(seat) ? 'made' : 'set'}`;
    return contrastIf(
      gain >= NOTABLE,
      'bid',
      gain * swing,
      afterEach(comparison, subject, ({ winChance }) => howOften(winChance)),
    );
  },
};
