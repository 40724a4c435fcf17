import type { CantonMove, CantonView } from '../../../games/canton/rules.ts';
import type { Reasons } from '../shared/contrast.ts';
import { runningOut } from '../shared/contrast.ts';

const USUAL_BONUS = 20;

export const cantonReasons: Reasons<CantonView, CantonMove> = {
  shedding: false,

  name(_view, { kind, tile, end }, alike) {
    const isMeld = kind !== 'discard';
    const place = end === 'ends' ? ' at both ends' : ` ${end}`;
    const rivals = alike.filter((move) => (move.kind !== 'discard') === isMeld);
    const sort = isMeld && rivals.some((move) => move.end === end) ? ` as a ${kind}` : '';
    return `${isMeld ? 'meld' : 'discard'} ${tile.name}${rivals.length > 0 ? place : ''}${sort}`;
  },

  contrasts: (comparison) =>
    runningOut(
      comparison,
      USUAL_BONUS,
      (seat) => `${comparison.names.does(seat, 'earn')} the bonus for running out first`,
    ),
};
