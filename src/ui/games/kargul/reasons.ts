import type { Seat } from '../../../games/game.ts';
import { opponentOf } from '../../../games/game.ts';
import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { charge, farHalf, postFor } from '../../../games/kargul/rules.ts';
import { counted, listed } from '../../../util/text.ts';
import type { Comparison, Contender, Contrast, Reasons } from '../../parts/contrast.ts';
import { contrastIf, nextScore, roughly } from '../../parts/contrast.ts';

type KargulComparison = Comparison<KargulView, KargulMove>;

/** What a move charges, as in "charges 5 to Ann". */
function bill({ view, seat, names }: KargulComparison, { move }: Contender<KargulMove>): string {
  if (move.kind === 'pass') return 'charges nothing';
  const post = postFor(view.table, move);
  const payers = [opponentOf(seat), seat].filter((payer) => charge(post, payer) > 0);
  return `charges ${listed(payers.map((payer) => `${charge(post, payer)} to ${names.mid(payer)}`)) || 'nothing'}`;
}

/** A tile may charge either player, so what a seat's next one brings is told as a charge to whoever pays. */
function nextPost(comparison: KargulComparison, seat: Seat): Contrast[] {
  const { better, other, names } = comparison;
  const cost = ({ forecast }: Contender): string => {
    const { points } = forecast.next[seat];
    return `${roughly(Math.abs(points))} to ${names.mid(points < 0 ? seat : opponentOf(seat))}`;
  };
  const scorer = seat === comparison.seat && better.forecast.scorers.next;
  const tile = `${names.whose(seat)} ${seat === comparison.seat ? 'next tile' : 'reply'}${scorer ? `, likely ${scorer},` : ''}`;
  return nextScore(
    comparison,
    seat,
    `after ${better.name}, ${tile} charges ${cost(better)} on average; after ${other.name}, ${cost(other)}`,
  );
}

export const kargulReasons: Reasons<KargulView, KargulMove> = {
  shedding: false,
  name: (_view, move) => (move.kind === 'pass' ? 'pass' : `${move.home}/${farHalf(move)}`),

  lure({ better, other }) {
    const more = other.forecast.now - better.forecast.now;
    return more > 0 ? `is ${counted(more, 'point')} better now` : undefined;
  },

  contrasts(comparison) {
    const { better, other, seat } = comparison;
    const gain = better.forecast.now - other.forecast.now;
    const now = `${better.name} ${bill(comparison, better)}, where ${other.name} ${bill(comparison, other)}`;
    return [
      ...contrastIf(gain > 0, 'now', gain, now),
      ...nextPost(comparison, seat),
      ...nextPost(comparison, opponentOf(seat)),
    ];
  },
};
