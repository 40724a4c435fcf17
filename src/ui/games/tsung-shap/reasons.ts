import { unseenIn } from '../../../bots/tactics/tsung-shap.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { capturesFor, rowAfter } from '../../../games/tsung-shap/rules.ts';
import type { Reasons } from '../shared/contrast.ts';
import { exposure } from '../shared/row-words.ts';
import { captureName } from './words.ts';

export const tsungShapReasons: Reasons<TsungShapView, TsungShapMove> = {
  shedding: false,

  name(view, move) {
    const name = captureName(view, move).toLowerCase().replace('both', 'at both');
    return move.kind === 'discard' ? name : name.replace(/^(claim )?/, (claim) => `${claim || 'take '}the `);
  },

  contrasts(comparison) {
    const { table } = comparison.view;
    return exposure(
      comparison,
      unseenIn(table),
      'capture',
      (move, tile) => capturesFor(rowAfter(table, move), tile).length > 0,
    );
  },
};
