import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('mexican-train.page', {
  marked: 'abierto',
  earlierTiles: ({ count }) => `${count}…`,
  marksYourTrain: 'No llevas, y tu tren queda abierto',
  keepsTheRest: 'Guardar las demás',
});
