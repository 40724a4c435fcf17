import { counted, does, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { aboutPoints } from '../../games/shared/grammar.es.ts';
import type { m } from './messages.en.ts';

const place = ({ round, move }: { round: number; move: number }): string => `Mano ${round}, jugada ${move}`;

export const es = translation<typeof m>('look-back', {
  title: ({ game }) => `${game}: repaso`,
  judgedFairly: 'según lo que se podía saber',
  noDecisions: 'No hubo ninguna decisión de verdad que valorar.',
  summary: ({ decisions, best, fine, mistakes, lost, unit }) =>
    `${counted(decisions, 'decisión', 'decisiones')}: ${counted(best, 'acierto')}, ${counted(fine, 'discutible')}, ${counted(mistakes, 'error', 'errores')}${
      lost === null ? '' : ` (${aboutPoints(lost, unit)})`
    }.`,

  place,
  decision: ({ round, move, name, played }) => `Mano ${round}, n.º ${move}, ${name}: ${played}`,
  // A row of the review leaves it 20 columns, which "costó unas 0.3 marcas" would overrun.
  cost: ({ points, unit }) => `costó ~${counted(points, UNITS[unit])}`,
  costChances: 'gana menos veces',
  best: 'la mejor',
  tooClose: 'discutible',
  better: ({ move }) => `Mejor: ${move}.`,
  firstChoice: ({ move }) => `La primera opción era ${move}, pero la diferencia no está clara.`,

  graphCaption: ({ round, who }) =>
    `Mano ${round}: ${who.isYou ? 'tu probabilidad de ganarla' : `probabilidad de que gane ${who.name}`} tras cada decisión`,
  lostLegend: 'mano perdida',
  tiedLegend: 'empatada',
  wonLegend: 'mano ganada',

  played: ({ move }) => `${move} (se jugó)`,
  moveColumn: 'jugada',
  winsColumn: 'gana la mano',
  pointsColumn: ({ unit }) => `${UNITS[unit]}s en la mano`,
  proved: 'seguro',
  bestPlayResult: ({ move, who, points }) =>
    `Si nadie se equivoca tras ${move}, ${
      points === 0
        ? 'la mano se empata'
        : `${points > 0 ? does(who, 'ganas', 'gana') : does(who, 'pierdes', 'pierde')} la mano por ${Math.abs(points)}`
    }.`,
  stepOf: ({ step, steps }) => `jugada ${step} de ${steps}`,
});
