import { opponentOf } from '../../../games/game.ts';
import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { charge, farHalf, postFor } from '../../../games/kargul/rules.ts';
import { listed } from '../../../util/text.ts';
import type { Comparison, Contender, Reasons } from '../../parts/contrast.ts';
import { contrastIf } from '../../parts/contrast.ts';

type KargulComparison = Comparison<KargulView, KargulMove>;

/** What a move charges, as in "charges 5 to Ann". */
function bill({ view, seat, names }: KargulComparison, { move }: Contender<KargulMove>): string {
  if (move.kind === 'pass') return 'charges nothing';
  const post = postFor(view.table, move);
  const payers = [opponentOf(seat), seat].filter((payer) => charge(post, payer) > 0);
  return `charges ${listed(payers.map((payer) => `${charge(post, payer)} to ${names.mid(payer)}`)) || 'nothing'}`;
}

export const kargulReasons: Reasons<KargulView, KargulMove> = {
  shedding: false,
  name: (_view, move) => (move.kind === 'pass' ? 'pass' : `${move.home}/${farHalf(move)}`),

  lure: (comparison) =>
    comparison.other.forecast.now > comparison.better.forecast.now ? 'looks better now' : undefined,

  contrasts(comparison) {
    const { better, other } = comparison;
    const gain = better.forecast.now - other.forecast.now;
    return contrastIf(
      gain > 0,
      'now',
      gain,
      `${better.name} ${bill(comparison, better)}, where ${other.name} ${bill(comparison, other)}`,
    );
  },
};
