import type { Language } from '../../core/language/message.ts';
import type { RatingEntry } from '../../room/lobby-messages.ts';
import { figure } from '../words/figure.ts';
import { m } from './messages.en.ts';

/** One row of the ratings: the place, the name, the rating, and the matches played and won. */
export const ratingCells = (
  t: Language,
  { name, rating, provisional, played, won }: RatingEntry,
  index: number,
): string[] => [String(index + 1), name, `${rating}${provisional ? '?' : ''}`, figure(t, played), figure(t, won)];

export function notesOnRatings(t: Language, ratings: readonly RatingEntry[]): string {
  const notes = [
    ...(ratings.length > 0 ? [] : [m.noRatings]),
    m.whatIsRated,
    ...(ratings.some((entry) => entry.provisional) ? [m.provisional] : []),
  ];
  return notes.map(t).join(' ');
}
