import { counted, KINDS, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('table-page', {
  bots: ({ levels, count }) => `${count > 1 ? 'bots:' : 'bot'} ${listed(levels.map((level) => KINDS[level]))}`,
  seed: ({ seed }) => `semilla ${seed}`,
  moreNews: '… con l ves toda la mano',
  earlierMoves: 'Jugadas anteriores',

  paid: 'paga',
  score: 'total',
  round: 'mano',
  inHand: 'quedan',

  gridHeading: ({ count }) => `${counted(count, 'ficha')} sin ver.`,
  twins: 'Un * indica que faltan las dos iguales.',
  panelHeading: ({ count }) => `${count} sin ver`,
  left: ' hay',
  totalsHeading: ({ count }) => `${count} sin ver`,
  byTotal: 'por suma',
  none: 'ninguna',
});
