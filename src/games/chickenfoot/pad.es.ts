import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('chickenfoot.pad', {
  doubleBlank: ({ points }) => `El doble blanco cuenta ${points}.`,
});
