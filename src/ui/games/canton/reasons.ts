import { meldsFor } from '../../../games/canton/melds.ts';
import type { CantonMove, CantonView } from '../../../games/canton/rules.ts';
import type { End } from '../../../games/notation.ts';
import { rowAfterDiscard } from '../../../games/row.ts';
import type { Domino } from '../../../tiles/domino.ts';
import { DOUBLE_SIX } from '../../../tiles/domino.ts';
import { minus } from '../../../util/lists.ts';
import type { Reasons } from '../shared/contrast.ts';
import { runningOut } from '../shared/contrast.ts';
import { exposure } from '../shared/row-words.ts';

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

  contrasts(comparison) {
    const { view, names } = comparison;
    const { row, melds } = view.table;
    const unseen = minus(DOUBLE_SIX, [...view.hand, ...row, ...melds.flatMap(({ tiles }) => tiles)]);
    const melding = ({ tile: discard, end }: CantonMove, tile: Domino): boolean =>
      meldsFor(rowAfterDiscard(row, discard, end as End), [tile]).length > 0;
    const race = runningOut(
      comparison,
      USUAL_BONUS,
      (seat) => `${names.does(seat, 'earn')} the bonus for running out first`,
    );
    return [...exposure(comparison, unseen, 'meld', melding), ...race];
  },
};
