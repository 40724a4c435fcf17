import type { Seat } from '../../core/game/game.ts';
import { opponentOf } from '../../core/game/game.ts';
import type { Comparison, Contrast, Reasons } from '../shared/contrast.ts';
import { nextScore, plainly, roughly } from '../shared/contrast.ts';
import type { KargulMove, KargulView } from './rules.ts';
import { farHalf } from './rules.ts';
import { m } from './themes.en.ts';

/** A tile may charge either player, so a seat's next one is told by who pays for it on balance. */
function nextPost(comparison: Comparison, seat: Seat): Contrast[] {
  const { better, other, names } = comparison;
  const [after, otherwise] = [better, other].map(({ forecast }) => {
    const { points } = forecast.next[seat];
    return { payer: names.person(points < 0 ? seat : opponentOf(seat)), points: roughly(Math.abs(points)) };
  });
  return nextScore(
    comparison,
    seat,
    m.nextPost({ better: better.name, other: other.name, who: names.person(seat), after, otherwise }),
  );
}

export const kargulReasons: Reasons<KargulView, KargulMove> = {
  shedding: false,

  name(_view, move, alike) {
    if (move.kind === 'pass') return { label: m.passLabel, phrase: m.passPhrase };
    const plain = plainly(move.tile.name);
    if (alike.length === 0) return plain;
    const top = farHalf(move);
    return { label: m.wayUp({ tile: plain.label, top }), phrase: m.wayUp({ tile: plain.phrase, top }) };
  },

  // The player's own next tile is theirs to choose, and may be far better than the one that the playouts chose.
  contrasts: (comparison) => comparison.opponents.flatMap((seat) => nextPost(comparison, seat)),
};
