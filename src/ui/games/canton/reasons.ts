import { meldsFor } from '../../../games/canton/melds.ts';
import type { CantonMove, CantonView } from '../../../games/canton/rules.ts';
import type { End } from '../../../games/notation.ts';
import { rowAfterDiscard } from '../../../games/row.ts';
import type { Domino } from '../../../tiles/domino.ts';
import { DOUBLE_SIX } from '../../../tiles/domino.ts';
import { minus } from '../../../util/lists.ts';
import type { Reasons } from '../../parts/contrast.ts';
import { afterEach, contrastIf, howOften, NOTABLE } from '../../parts/contrast.ts';
import { exposure } from '../../parts/row-words.ts';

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
    const { view, better, other, seat, opponents, names } = comparison;
    const { row, melds } = view.table;
    const unseen = minus(DOUBLE_SIX, [...view.hand, ...row, ...melds.flatMap(({ tiles }) => tiles)]);
    const melding = ({ tile: discard, end }: CantonMove, tile: Domino): boolean =>
      meldsFor(rowAfterDiscard(row, discard, end as End), [tile]).length > 0;
    const race = [seat, ...opponents].flatMap((each) => {
      const gain = (each === seat ? 1 : -1) * (better.forecast.out[each] - other.forecast.out[each]);
      const subject = `${names.does(each, 'earn')} the bonus for running out first`;
      return contrastIf(
        gain >= NOTABLE,
        'out',
        gain * 20,
        afterEach(comparison, subject, ({ forecast }) => howOften(forecast.out[each])),
      );
    });
    return [...exposure(comparison, unseen, 'meld', melding), ...race];
  },
};
