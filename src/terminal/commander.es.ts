import { listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './commander.en.ts';

export const es = translation<typeof m>('commander', {
  unknownFlag: ({ flag, meant }) =>
    `no existe la opción '${flag}'${meant.length > 0 ? `\n(¿Quisiste decir ${listed(meant, 'o')}?)` : ''}`,
  needsAValue: ({ flag }) => `a la opción '${flag.split(' ')[0]}' le falta su valor`,
  conflict: ({ flag, other }) => `la opción '${flag}' no se puede usar con '${other}'`,
  needsAnArgument: 'falta un argumento',
  tooMany: ({ most, given }) => `sobran argumentos: hay ${given}, y el máximo es ${most}`,
});
