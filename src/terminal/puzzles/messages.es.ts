import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('puzzles', {
  seed: ({ seed }) => `Semilla ${seed}`,
  yourTurn: 'Te toca',

  tileTip: 'ficha',
  moveTip: 'jugada',
  tryTip: 'probar',
  answerTip: 'respuesta',
  nextTip: 'otro problema',
  exampleTip: 'ver un ejemplo',
  practiseTip: 'practicar',
  ideaTip: 'idea',
  gameTip: 'juego',

  help: 'Escribe el número de una jugada, o la jugada misma. ocultas muestra las fichas que no has visto, respuesta te da la solución, y con cerrar te vas.',
  puzzleHeading: ({ title, seed }) => `Problema: ${title.join(', ')}.${seed === null ? '' : ` Semilla ${seed}.`}`,
  exampleHeading: ({ title }) => `Un ejemplo: ${title.join(', ')}.`,
  wrongMove: ({ move }) => `Fallaste: ${move}.`,
  rightMove: ({ move }) => `Acertaste: la mejor jugada es ${move}.`,
  answerMove: ({ move }) => `La respuesta: la mejor jugada es ${move}.`,
  bestMove: ({ move }) => `La mejor jugada es ${move}.`,
  chosenInMatch: ({ move }) => `En la partida elegiste: ${move}.`,
  lessonsIn: ({ game }) => `Lecciones de ${game}:`,
  pickALesson: ({ next }) => `Escribe el número de una lección, o pulsa Enter para la ${next}. Con cerrar te vas.`,
  noSuchLesson: 'Ninguna lección tiene ese número.',
});
