import { counted, Does } from '../../../core/language/spanish.ts';
import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('canton.page', {
  melded: ({ who, points }) => `${Does(who, 'hiciste', 'hizo')} ${points}`,
  melds: ({ count }) => counted(count, 'combinación', 'combinaciones'),
});
