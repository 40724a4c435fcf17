import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('war', {
  name: 'Guerra',
  blurb: 'La carta más alta se lleva las dos. Pura suerte.',
});
