import { planFrom } from '../../../bots/tactics/mexican-train.ts';
import type { TrainMove, TrainView } from '../../../games/mexican-train/state.ts';
import { isMarked } from '../../../games/mexican-train/state.ts';
import { mover } from '../../../games/rounds.ts';
import { isDouble, otherHalf, shows } from '../../../tiles/domino.ts';
import { without } from '../../../util/lists.ts';
import { counted } from '../../../util/text.ts';
import type { Reasons } from '../shared/contrast.ts';
import { contrastIf } from '../shared/contrast.ts';

/** How many tiles the mover could still lay in a row on their own train. */
function runAfter({ table, hand }: TrainView, { tile, train }: TrainMove): number {
  const own = table.trains[mover(table)].end;
  if (!tile) return planFrom(hand, own).length;
  return planFrom(without(hand, tile), train === mover(table) ? otherHalf(tile, own) : own).length;
}

export const trainReasons: Reasons<TrainView, TrainMove> = {
  shedding: true,

  name({ turn }, { kind, tile, train }, alike, names) {
    if (!tile || train === null) return kind;
    if (alike.length === 0) return tile.name;
    return `${tile.name} on ${train === 'mexican' ? 'the Mexican' : train === turn ? `${names.whose(train)} own` : names.whose(train)} train`;
  },

  contrasts({ view, seat, names, better, other }) {
    const whose = names.whose(seat);
    const [run, otherRun] = [runAfter(view, better.move), runAfter(view, other.move)];
    const [onOwn, otherOnOwn] = [better.move.train === seat, other.move.train === seat];
    const [pips, otherPips] = [better.move.tile?.pips ?? 0, other.move.tile?.pips ?? 0];
    const { tile } = better.move;
    const covers = tile !== null && isDouble(tile) && without(view.hand, tile).some((next) => shows(next, tile.high));
    const otherIsDouble = other.move.tile !== null && isDouble(other.move.tile);
    const longer = run + Number(onOwn) - otherRun - Number(otherOnOwn);
    return [
      ...contrastIf(
        run > otherRun && longer > 0 && (tile !== null || longer > 1),
        'run',
        5 * longer,
        `${better.name} keeps a run of ${counted(run, 'tile')} for ${whose} own train; ${other.name} leaves ${otherRun ? `only ${otherRun}` : 'none'}`,
      ),
      ...contrastIf(
        run > otherRun && longer === 0 && tile !== null,
        'run',
        4,
        `${better.name} uses up a spare tile while there is a place for it; ${other.name} is part of ${whose} own run, and can wait`,
      ),
      ...contrastIf(
        onOwn && !otherOnOwn && isMarked(view.table, seat),
        'mark',
        4,
        `${better.name} takes the mark off ${whose} train; ${other.name} leaves it open to everyone`,
      ),
      ...contrastIf(
        covers && !otherIsDouble && view.table.chained === null,
        'double',
        5,
        `${better.name} is a double that ${names.mid(seat)} can cover, so two tiles go in one turn; ${other.name} lays one`,
      ),
      ...contrastIf(
        other.move.kind === 'stop',
        'shed',
        6,
        `${better.name} goes down free in this first turn; after stopping, it would cost a turn of its own`,
      ),
      ...contrastIf(
        pips - otherPips >= 4 && otherPips > 0,
        'shed',
        (pips - otherPips) * 0.4,
        `${better.name} sheds ${counted(pips, 'pip')}, and ${other.name} only ${otherPips}`,
      ),
    ];
  },
};
