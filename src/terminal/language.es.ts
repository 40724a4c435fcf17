import { listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './language.en.ts';

export const es = translation<typeof m>('language', {
  setting: 'Idioma',
  settingHelp: 'En la mesa también se cambia con la tecla /.',
  chosen: 'El idioma ahora es el español.',
  whichLanguage: ({ ids }) =>
    `Escribe ${listed(
      ids.map((id) => `"idioma ${id}"`),
      'o',
    )}.`,
});
