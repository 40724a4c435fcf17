import { counted, does } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './unseen-tiles.en.ts';

export const es = translation<typeof m>('words.unseen-tiles', {
  unseenTiles: ({ tiles }) => `Sin ver: ${tiles.join(', ') || 'ninguna'}.`,
  unseenCount: ({ count }) => `Sin ver: ${counted(count, 'ficha')}.`,
  total: ({ total, tiles }) => `Suman ${total}: ${tiles.join(', ')}.`,
  handWorth: ({ worth }) => `Llevas ${worth}.`,
  unseenByNumber: ({ counts }) =>
    `Fichas sin ver de cada número: ${counts.map(({ number, count }) => `${number}:${count}`).join('  ')}`,
  lacks: ({ lacks }) =>
    `Según los pases y los robos: ${lacks.map(({ who, numbers }) => `${does(who, 'no llevas', 'no lleva')} ${numbers.join(' ni ')}`).join('; ')}.`,
});
