import { translation } from '../../core/language/translation.ts';
import type { m } from './key-names.en.ts';

export const es = translation<typeof m>('key-names', {
  space: 'espacio',
  bksp: 'retroceso',
  home: 'inicio',
  end: 'fin',
  click: 'clic',
});
