import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { theyScore } from '../chain/words.en.ts';

export const m = messages('block.words', {
  tied: 'The fewest pips are tied, so nobody scores.',
  scoresDifference: ({ people, sum }: { people: readonly Person[]; sum: string }) =>
    `${theyScore(people)} the difference: ${sum}.`,
  tipPlaying: 'A tile marked ▲ matches an open end, L or R. Shed doubles and heavy tiles.',
});
