import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('shared.page', {
  knock: 'Paso',
  draw: 'Robar',
  nothingFits: 'No llevas',
  rowStart: 'Aquí empieza la fila.',
});
