import type { Seat } from '../../core/game/game.ts';
import { opponentOf } from '../../core/game/game.ts';
import type { Comparison, Contrast, Reasons } from '../shared/contrast.ts';
import { nextScore, plainly, roughly } from '../shared/contrast.ts';
import type { KargulMove, KargulView } from './rules.ts';
import { farHalf } from './rules.ts';

/** A tile may charge either player, so a seat's next one is told by who pays for it on balance. */
function nextPost(comparison: Comparison, seat: Seat): Contrast[] {
  const { better, other, names } = comparison;
  const [after, otherwise] = [better, other].map(({ forecast }) => {
    const { points } = forecast.next[seat];
    return `${names.does(points < 0 ? seat : opponentOf(seat), 'pay')} ${roughly(Math.abs(points))}`;
  });
  return nextScore(
    comparison,
    seat,
    `after ${better.name}, ${after} on average for ${names.whose(seat)} next tile; after ${other.name}, ${otherwise}`,
  );
}

export const kargulReasons: Reasons<KargulView, KargulMove> = {
  shedding: false,

  name(_view, move, alike) {
    if (move.kind === 'pass') return { label: 'pass', phrase: 'passing' };
    return plainly(alike.length > 0 ? `${move.tile.name} (${farHalf(move)} on top)` : move.tile.name);
  },

  contrasts: (comparison) => [comparison.seat, ...comparison.opponents].flatMap((seat) => nextPost(comparison, seat)),
};
