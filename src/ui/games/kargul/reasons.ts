import type { Seat } from '../../../games/game.ts';
import { opponentOf } from '../../../games/game.ts';
import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { farHalf } from '../../../games/kargul/rules.ts';
import type { Comparison, Contender, Contrast, Reasons } from '../shared/contrast.ts';
import { contrastIf, nextScore, roughly } from '../shared/contrast.ts';
import { bill } from './words.ts';

type KargulComparison = Comparison<KargulView, KargulMove>;

const billFor = ({ view, names }: KargulComparison, { move }: Contender<KargulMove>): string =>
  move.kind === 'pass' ? 'nobody pays' : bill(view.table, move, names);

/** A tile may charge either player, so what a seat's next one brings is told as a charge to whoever pays. */
function nextPost(comparison: KargulComparison, seat: Seat): Contrast[] {
  const { better, other, names } = comparison;
  const cost = ({ forecast }: Contender): string => {
    const { points } = forecast.next[seat];
    return `${names.mid(points < 0 ? seat : opponentOf(seat))} ${roughly(Math.abs(points))}`;
  };
  const scorer = seat === comparison.seat && better.forecast.scorers.next;
  const tile = `${names.whose(seat)} ${seat === comparison.seat ? 'next tile' : 'reply'}${scorer ? `, likely ${scorer},` : ''}`;
  return nextScore(
    comparison,
    seat,
    `after ${better.name}, ${tile} costs ${cost(better)} on average; after ${other.name}, ${cost(other)}`,
  );
}

export const kargulReasons: Reasons<KargulView, KargulMove> = {
  shedding: false,
  name: (_view, move, alike) =>
    move.kind === 'pass' ? 'pass' : `${move.tile.name}${alike.length > 0 ? ` (${farHalf(move)} on top)` : ''}`,

  contrasts(comparison) {
    const { better, other, seat } = comparison;
    const gain = better.forecast.now - other.forecast.now;
    const now = `with ${better.name}, ${billFor(comparison, better)}; with ${other.name}, ${billFor(comparison, other)}`;
    return [
      ...contrastIf(gain > 0, 'now', gain, now),
      ...nextPost(comparison, seat),
      ...nextPost(comparison, opponentOf(seat)),
    ];
  },
};
