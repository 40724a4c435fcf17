import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('all-fives', {
  name: 'Cincos',
  blurb: 'Anota si las puntas suman un múltiplo de cinco.',
  spinnerHelp: 'el primer doble, la cruz, abre dos brazos más; sin cruz, el juego es Muggins',
});
