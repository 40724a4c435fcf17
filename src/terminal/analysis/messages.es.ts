import { does, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('analysis', {
  movesTip: 'jugadas',
  listTip: 'lista',
  unseenTip: 'sin ver',
  roundTip: 'la mano',
  bestPlayTip: 'el final',
  stepTip: 'avanzar',

  layoutTitle: 'Todas las fichas de la mesa',

  hint: 'Pista.',
  figures: ({ unit }) => `Prob. de ganar la mano, ${UNITS[unit]}s:`,
  figuresShort: ({ unit }) => `Esta mano (gana, ${UNITS[unit]}s):`,

  bestLine: ({ steps }) => `Jugando perfecto: ${steps.map(({ who, move }) => `${who.name} ${move}`).join('; ')}.`,
  bestPlayResult: ({ move, who, points }) =>
    `Si nadie se equivoca tras ${move}, ${
      points === 0
        ? 'la mano se empata'
        : `${points > 0 ? does(who, 'ganas', 'gana') : does(who, 'pierdes', 'pierde')} la mano por ${Math.abs(points)}`
    }.`,
  stepOf: ({ step, steps }) => `jugada ${step} de ${steps}`,
  roundOver: 'Terminó la mano.',
});
