import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('canton.pad', {
  cut: 'Reparte quien saque la ficha más alta',
  nextSeatDeals: 'Reparte quien sigue',
  deals: ({ who }) => `Reparto y salida: ${who}`,
});
