import { agree, everyone, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Finishes } from './pegging.ts';

function ways({ counts, countsChippingOut, needsOne }: Finishes): string {
  return [
    ...(counts.length > 0 ? [`a count of ${listed(counts, 'or')}`] : []),
    ...(countsChippingOut.length > 0 ? [`chipping out on ${listed(countsChippingOut, 'or')}`] : []),
    ...(needsOne ? ['chipping out with no score'] : []),
  ].join(', or ');
}

export const m = messages('fives-and-threes.words', {
  chippingOutScores: 'Chipping out is worth 1 more, unless it would pass the target.',
  stalemateScoresNothing: 'That scores nothing.',
  restWasPegged: 'The rest was pegged during play: pips in hand never count.',
  overshot: ({ points }: { points: number }) => `${points} would pass the target, so it scores nothing.`,
  includesChippingOut: 'That includes 1 for chipping out.',
  sideNeeds: ({ people, needed, finishes }: { people: readonly Person[]; needed: number; finishes: Finishes | null }) =>
    `${everyone(people)} ${agree(people, 'need', 'needs')} ${needed}${finishes ? `: ${ways(finishes)}` : ''}.`,
  tipPlaying: 'If the ends add up to fives or threes exactly, peg 1 for each.',
  tipWaiting: '15 is the best count, for 8 points. The last hole must be hit exactly.',

  // The peg board, and the drawing in the menu.
  home: 'home',
  needs: ({ needed }: { needed: number }) => `needs ${needed}`,
  toFinish: (finishes: Finishes) => `To finish: ${ways(finishes)}.`,
  emblem: '15: peg 8',
});
