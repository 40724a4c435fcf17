import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('room', {
  goodPlay: 'Buena jugada',
  yourMove: 'Te toca',
  thanks: 'Gracias',
  oops: 'Uy',
  oneMoment: 'Un momento',
  goodGame: 'Buena partida',

  noSuchCommand: 'ese comando no existe.',
  notYourMove: 'esa jugada no era tuya.',
  notYourTurn: 'no es tu turno.',
  movedOn: 'la partida ya va más adelante.',
  notStarted: 'se empieza cuando lleguen todos.',
  cannotGoOn: 'la partida no puede seguir, por un fallo del servidor.',
});
