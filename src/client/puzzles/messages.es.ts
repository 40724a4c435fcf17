import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('client.puzzles', {
  title: 'Problemas',
  looking: 'Buscando una posición…',
  mistakeTask: 'De una partida tuya: aquí te equivocaste. Encuentra la mejor jugada.',
  knownTask: 'Este ya lo viste, así que no cuenta.',
  themeTask: ({ theme }) => `${theme}. Hay una jugada claramente mejor: búscala.`,
  ratedTask: ({ rating }) => `Rating ${rating}. Hay una jugada claramente mejor: búscala.`,
  right: 'Acertaste',
  wrong: 'Fallaste',
  theAnswer: 'La respuesta',
  best: 'La mejor',
  instead: 'Otra opción',
  bestIs: ({ move }) => `La mejor es ${move}.`,
  notYours: ({ move }) => `No acertaste. La mejor es ${move}.`,
  learnTitle: ({ game }) => `Aprende ${game}`,
  learnCorner: 'idea por idea',
  exampleCorner: 'un ejemplo',
  learnt: 'aprendida',
});
