import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { theyScore } from '../chain/words.en.ts';

export const m = messages('all-fives.words', {
  tied: 'The fewest pips are tied, so nobody scores for them.',
  scoresRounded: ({ people, sum, points }: { people: readonly Person[]; sum: string; points: number }) =>
    `${theyScore(people)} the opponents' pips, ${sum}, to the nearest five: ${points}.`,
  withTheEnds: ({ inPlay, total }: { inPlay: number; total: number }) =>
    `With ${inPlay} from counting the ends, that makes ${total} for the round.`,
  spinnerOpens: 'The spinner is open, up and down.',
  tipPlaying: 'Make the ends add up to 5, 10, 15… and score that many points.',
  tipWaiting: 'The ends are added up after every play. A double at an end counts both halves.',
});
