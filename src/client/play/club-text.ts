import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { humanSeats } from '../../core/match/seats.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import type { Narrator } from '../words/narrator.ts';
import { transcriptOf } from '../words/transcript.ts';
import type { ClubSitting } from './sitting.ts';

export const hashLine = (seedHash: string): string => `The seed's SHA-256 is ${seedHash}`;

/** What a finished match has done to the ratings. */
export function ratingsAfter({ ratingChanges: changes, publicView: { seats } }: LiveSeat, names: Names): string {
  if (!changes) return 'This match was not rated.';
  const ratings = humanSeats(seats).map((seat) => {
    const [before, after] = changes[seat];
    return `${names.of(seat)} ${after} (${after < before ? '' : '+'}${after - before})`;
  });
  return `Ratings: ${ratings.join(', ')}.`;
}

/** The moves and rounds' ends that a member has missed. Empty unless that is more than the usual news of the table tells. */
export function missedLines({ seen: from }: ClubSitting, seen: Perspective, narrator: Narrator): string[] {
  const hasMissed = seen.seat !== null && from < narrator.newsStart(seen.seat, seen.position, false).from;
  return hasMissed ? transcriptOf(narrator, seen, from) : [];
}
