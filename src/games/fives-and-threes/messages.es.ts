import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('fives-and-threes', {
  name: 'Cincos y treses',
  blurb: 'El de los pubs: anota cincos y treses en las puntas.',
  targetHelp: 'los puntos a los que hay que llegar justo',
});
