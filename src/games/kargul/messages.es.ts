import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('kargul', {
  name: 'Kargul',
  blurb: 'Tírale los puntos al vecino. Gana quien suma menos.',
  firstHelp: 'el asiento que sale en la primera mano',

  noMatch: ({ halves, home, far }) =>
    `${halves} no repite ningún número del mismo lado de la cerca: hace falta un ${home} de este lado o un ${far} del otro`,
});
