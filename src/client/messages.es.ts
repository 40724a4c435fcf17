import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('client', {
  noLongerAtMatch: 'ya no estás en esa partida.',
});
