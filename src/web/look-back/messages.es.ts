import { grouped, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('web.look-back', {
  replay: 'Repetición',
  review: 'Repaso',
  notOver: 'esta partida aún no ha terminado.',

  moveOf: ({ move, moves }) => `Jugada ${grouped(move)} de ${grouped(moves)}`,
  position: 'Momento de la partida',
  previousMove: 'Jugada anterior',
  nextMove: 'Jugada siguiente',
  previousRound: 'Mano anterior',
  nextRound: 'Mano siguiente',
  jumpBack: 'Saltar atrás',
  jumpOn: 'Saltar adelante',
  play: 'Reproducir',
  pause: 'Pausar',
  faceUp: 'Todas las fichas boca arriba',
  undealt: 'Sin repartir',
  changeSeat: ({ who }) => `Mirar desde ${ownedBy(who, 'el asiento')}`,

  progress: ({ done, total }) => `Analizando la decisión ${done + 1} de ${total}…`,
  tryAgain: 'Reintentar',
  round: ({ round }) => `Mano ${round}`,
  chartCaption: ({ who }) =>
    `${who.isYou ? 'Tu probabilidad de ganarla' : `Probabilidad de que la gane ${who.name}`}, tras cada decisión`,
  chances: ({ chances }) => `Las probabilidades fueron ${chances.join(', ')}.`,
  mistakeLegend: 'un error',
  findings: 'Para mirar con calma',
  decisionsOfRound: ({ round }) => `Cada decisión de la mano ${round}`,
  previousDecision: 'Decisión anterior',
  nextDecision: 'Decisión siguiente',
  nextMistake: 'Siguiente error',
  moves: 'Las mejores jugadas, con su probabilidad de ganar la mano',
  played: 'se jugó',
  bestPlay: 'Si nadie se equivoca',
});
