import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('block.pad', {
  ending: 'Cómo terminó',
  own: 'Tantos de quien ganó',
  notLighter: 'El tranque lo gana quien tiene menos tantos.',
});
