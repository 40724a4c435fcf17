import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('kargul.page', {
  side: ({ owner, paid }) => `${owner.isYou ? 'Tu lado' : `Lado de ${owner.name}`}${paid > 0 ? `: paga ${paid}` : ''}`,
  free: 'gratis',
  pass: 'Paso',
});
