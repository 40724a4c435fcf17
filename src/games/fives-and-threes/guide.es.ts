import { translation } from '../../core/language/translation.ts';
import type { m } from './guide.en.ts';

export const es = translation<typeof m>('fives-and-threes.guide', {
  briefPlaying: 'Pon una ficha que encaje en una punta. Si no llevas, pasas. No se roba.',
  briefCounting: 'Suma las dos puntas; un doble cuenta sus dos mitades.',
  briefPegging: 'Si la suma es múltiplo de cinco, anotas 1 por cada cinco; igual con el tres.',
  briefScores: 'Así, 3 y 5 dan 1; 6 y 10, 2; 9, 3; 12 y 20, 4; 18, 6; y 15 da 8.',
  briefFinish: 'Dominar vale 1 más. A la meta hay que llegar justo.',

  ideaHeading: 'La idea',
  idea: 'Es el juego de las ligas de los pubs británicos. Entre dos, cada cual toma siete fichas de un dominó de doble seis; entre tres o cuatro, cinco, y con cuatro se juega por parejas. Se sale con cualquier ficha, y la salida corre un asiento en cada mano. Pon una ficha en una punta, o pasa. No se roba, y no hay cruz.',
  countingHeading: 'Cincos y treses',
  counting:
    'Tras cada jugada se suman las dos puntas; un doble en la punta cuenta sus dos mitades. Si la suma es múltiplo de cinco, anotas uno por cada cinco. Si es múltiplo de tres, uno por cada tres. Así, 3 y 5 dan 1; 6 y 10 dan 2; 9 da 3; 12 y 20 dan 4; 18 da 6, y 15 da 8.',
  countingCaption: 'La salida, el 6-6, sumó 12 y dio 4. Luego 12 + 3 fueron 15, tres cincos y cinco treses: 8.',
  endHeading: 'El final de la mano',
  end: 'La ficha con la que se domina vale un punto más; por parejas, tienen que quedarse sin fichas los dos. El tranque no da puntos, y las fichas que quedan nunca cuentan.',
  finishHeading: 'Llegar justo',
  finish:
    'A la meta hay que llegar justo, y quien llega gana en el acto. La jugada que se pasa vale, pero no anota nada, ni siquiera el punto por dominar. En el tablero, la clavija llena son tus puntos, y la o marca dónde estabas al empezar la mano.',
  finishCaption: 'En una partida a 7, quien sale anota 4, y su rival no puede anotar 8.',
});
