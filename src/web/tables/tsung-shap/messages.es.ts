import { Does } from '../../../core/language/spanish.ts';
import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('tsung-shap.page', {
  took: ({ who, points }) => `${Does(who, 'te llevaste', 'se llevó')} ${points}`,
  turnedUp: ({ who }) => Does(who, 'destapaste', 'destapó'),
  pair: ({ pips }) => `${pips} × 10`,
  sweep: ({ terms, bonus }) => `${terms}, +${bonus} por barrer`,
});
