import { sideName } from '../../../client/words/sides.ts';
import { range } from '../../../core/util/lists.ts';
import { shortened } from '../../../core/util/width.ts';
import { finishes, peggers } from '../../../games/fives-and-threes/pegging.ts';
import { m } from '../../../games/fives-and-threes/words.en.ts';
import { alarm, faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { padded } from '../../drawing/picture.ts';
import type { ChainProps } from '../chain/Table.tsx';

const HOLES = 61;
const NAME_COLUMNS = 7;

/** A hole for each point, with every fifth one set off, and two pegs: where the round began, and now. */
function track(score: number, before: number, holes: number): string {
  // A longer game goes round the board again.
  const lap = Math.max(0, Math.ceil(score / holes) - 1) * holes;
  const hole = (index: number): string => (lap + index + 1 === before ? 'o' : (index + 1) % 5 === 0 ? ':' : '·');
  const row = range(holes).map(hole).join('');
  const peg = score - lap;
  return peg === 0 ? faint(row) : faint(row.slice(0, peg - 1)) + alarm('●') + faint(row.slice(peg));
}

export function pegBoard({ view, names, sides }: ChainProps): Picture {
  const { scores, options, table, seat: viewer } = view;
  const { target } = options;
  const { t } = names;
  const rows = peggers(view).map((seat) => {
    const name = padded(shortened(sideName(sides[seat], viewer, names), NAME_COLUMNS - 1), NAME_COLUMNS);
    const needed = (target ?? Number.POSITIVE_INFINITY) - scores[seat];
    const needs = needed > 999 ? '' : ` ${t(needed === 0 ? m.home : m.needs({ needed }))}`;
    return name + track(scores[seat], table.scoresBefore[seat], Math.min(target ?? HOLES, HOLES)) + needs;
  });
  const finish = view.turn === null ? null : finishes(view, viewer ?? view.turn);
  return finish ? [...rows, t(m.toFinish(finish))] : rows;
}
