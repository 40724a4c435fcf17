import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('widgets', {
  back: 'atrás',
  quit: 'cerrar',
  pick: 'elegir',
  open: 'abrir',
  change: 'cambiar',
  rules: 'reglas',
  help: 'ayuda',
  say: 'decir',
  scroll: 'mover',
  nextPage: 'otra página',
  keepIt: 'aceptar',

  idleKey: 'Esa tecla no hace nada aquí. Abajo están las que sirven.',
  more: 'más',
  end: 'fin',
  readingSaved: 'Leyendo las partidas guardadas…',
  savedMatches: 'partidas guardadas',
});
