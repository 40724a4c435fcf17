import { translation } from '../../core/language/translation.ts';
import { theyScore } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

export const es = translation<typeof m>('block.words', {
  tied: 'Hay empate a menos tantos, así que nadie anota.',
  scoresDifference: ({ people, sum }) => `${theyScore(people)} la diferencia: ${sum}.`,
  tipPlaying: 'Las fichas con ▲ encajan en una punta, I o D. Suelta dobles y fichas altas.',
});
