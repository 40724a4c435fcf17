import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('page.board', {
  zoomIn: 'Acercar',
  showAll: 'Ver toda la mesa',
});
