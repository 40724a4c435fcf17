import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('war.page', {
  pile: ({ pile, count }) => `${pile} ${count}`,
  showDown: ({ atStake }) => `¡Duelo! ${atStake} fichas en juego`,
});
