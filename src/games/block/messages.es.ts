import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('block', {
  name: 'Dominó clásico',
  blurb: 'Juega por las puntas y domina antes que nadie.',
  drawName: 'Dominó con robo',
  drawBlurb: 'Como el clásico, pero si no llevas, robas.',
  usualTarget: '100, o 5 con --scoring games',
  usualSet: 'el menor de 6, 9 y 12 que alcance para el reparto',
  scoringHelp: 'se anotan los tantos que les quedan a los rivales, o un punto por mano',
});
