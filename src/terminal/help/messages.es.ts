import { listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('help', {
  title: ({ game }) => `${game}: ayuda`,
  fullRulesFollow: 'Más abajo están las reglas completas, con ejemplos.',
  options: 'Opciones',
  moves: 'Las jugadas en el modo de texto y en los registros',
  notation: ({ moves }) => listed(moves, 'o'),
  houseRules: ({ name }) => `Reglas de la casa, ${name}`,
  gameAsUsual: ({ game }) => `${game}, sin cambios`,
});
