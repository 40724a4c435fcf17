import type { Reasons } from '../shared/contrast.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';
import { m } from './themes.en.ts';
import { captureToName } from './words.ts';

export const tsungShapReasons: Reasons<TsungShapView, TsungShapMove> = {
  shedding: false,

  name({ table }, move) {
    if (move.kind === 'discard') {
      const end = table.row.length > 1 ? move.end : null;
      return { label: m.discardLabel({ end }), phrase: m.discardPhrase({ end }) };
    }
    const capture = captureToName(table, move);
    return move.kind === 'claim'
      ? { label: m.claimLabel(capture), phrase: m.claimPhrase(capture) }
      : { label: m.takeLabel(capture), phrase: m.takePhrase(capture) };
  },
};
