import { grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('drawing', {
  progress: ({ done, total, things }) => `${grouped(done)} de ${grouped(total)} ${things}`,
  last: 'nueva',
});
