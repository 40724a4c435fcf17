import { everyone } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('review', {
  titleOfRound: ({ game, round }) => `${game}: repaso de la mano ${round}`,
  decisions: 'decisiones',

  wins: ({ chance }) => `gana ${chance}`,
  reachInAnalyse: ({ position }) => `Para abrir esta posición: --at ${position} en analyse.`,
  reachInAny: ({ position }) => `Para abrir esta posición: --at ${position} en analyse, replay o resume.`,

  graphLegend: '█ decisión   ▲ la elegida   ? error',
  lostMark: 'P',
  tiedMark: 'E',
  wonMark: 'G',
  chancesHeading: 'La probabilidad de ganar la mano, tras cada decisión:',
  chances: ({ round, name, chances }) => `Mano ${round}, ${name}: ${chances.join(' ')}`,

  sheetTitle: 'El marcador, mano a mano',
  sheetHeading: 'El marcador, mano a mano:',
  roundColumn: 'mano',
  sideColumn: ({ people }) => everyone(people),
  totalColumn: 'total',
  mistakesColumn: 'errores',

  playOnTip: 'jugar',
  decisionTip: 'decisión',
  roundTip: 'mano',
  mistakeTip: 'error',
  tableTip: 'mesa',
  scoresTip: 'marcador',
});
