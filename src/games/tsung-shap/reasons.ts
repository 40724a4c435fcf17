import type { Reasons } from '../shared/contrast.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';
import { captureIn } from './rules.ts';

const PLACES = { left: 'on the left', right: 'on the right', ends: 'at both ends' };

export const tsungShapReasons: Reasons<TsungShapView, TsungShapMove> = {
  shedding: false,

  name({ table }, move) {
    if (move.kind === 'discard')
      return table.row.length > 1
        ? { label: `discard ${move.end}`, phrase: `discarding ${PLACES[move.end]}` }
        : { label: 'discard', phrase: 'discarding' };
    const { kind, end } = move.kind === 'claim' ? move.shape : move;
    const isOnlyWay = captureIn(table, move)?.row.length === (kind === 'pair' ? 1 : 2);
    const capture = isOnlyWay ? `the ${kind}` : `the ${kind} ${PLACES[end]}`;
    return move.kind === 'claim'
      ? { label: `claim ${capture}`, phrase: `claiming ${capture}` }
      : { label: `take ${capture}`, phrase: `taking ${capture}` };
  },
};
