import { translation } from '../../core/language/translation.ts';
import type { m } from './chat.en.ts';

export const es = translation<typeof m>('words.chat', {
  tooLong: ({ longest }) => `Un mensaje puede tener hasta ${longest} caracteres.`,
  tooSoon: 'Dales un momento para leer el anterior.',
});
