import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import type { Reasons } from '../shared/contrast.ts';
import { captureName } from './words.ts';

export const tsungShapReasons: Reasons<TsungShapView, TsungShapMove> = {
  shedding: false,

  name(view, move) {
    const name = captureName(view, move).toLowerCase().replace('both', 'at both');
    return move.kind === 'discard' ? name : name.replace(/^(claim )?/, (claim) => `${claim || 'take '}the `);
  },
};
