import type { Perspective } from '../../match/perspective.ts';
import { humanSeats } from '../../match/seats.ts';
import type { Names } from '../wording/names.ts';
import type { ClubSitting } from './sitting.ts';

export const hashLine = (seedHash: string): string => `The seed's SHA-256 is ${seedHash}`;

/** What a finished match has done to the ratings. */
export function ratingsAfter(club: ClubSitting, { seats }: Perspective, names: Names): string {
  const { changes, leavers } = club.result();
  if (!changes) return 'Only a match between members is rated.';
  const ratings = humanSeats(seats).map((seat) => {
    const [before, after] = changes[seat];
    const why = leavers.includes(seat) ? ', having left too many choices to a bot' : '';
    return `${names.of(seat)} ${after} (${after < before ? '' : '+'}${after - before}${why})`;
  });
  return `Ratings: ${ratings.join(', ')}.`;
}
