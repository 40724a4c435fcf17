import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('page.table.sheets', {
  scores: 'El marcador',
  round: 'Mano',
  total: 'Total',
  inPlay: 'en juego',

  tableRules: 'En esta mesa',

  trackerLegend: 'Las fichas claras las tiene alguien más, o aún no han entrado en juego.',
  twins: '×2',

  pace: 'Ritmo',
  sound: 'Sonido',
  marks: 'Mostrar lo que anota cada jugada',
  tips: 'Consejos para empezar',

  keys: 'Teclas',
  pickKeys: 'Elegir una ficha',
  moveKeys: 'Elegir una de sus jugadas',
  enterKey: 'Jugar, robar o seguir',
});
