import { UNITS } from '../../core/language/spanish.ts';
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

  bestLine: ({ steps }) => `Sin errores: ${steps.map(({ who, move }) => `${who.name} ${move}`).join('; ')}.`,
  roundOver: 'Terminó la mano.',
});
