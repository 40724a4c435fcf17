import type { Language } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { humanSeats } from '../../core/match/seats.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import type { Narrator } from '../words/narrator.ts';
import { transcriptOf } from '../words/transcript.ts';
import { m } from './multiplayer.en.ts';
import type { ClubSitting } from './sitting.ts';

export const hashLine = (t: Language, hash: string): string => t(m.seedHash({ hash }));

/** What a finished match has done to the ratings. */
export function ratingsAfter({ ratingChanges: changes, publicView: { seats } }: LiveSeat, names: Names): string {
  if (!changes) return names.t(m.notRated);
  const players = humanSeats(seats).map((seat) => {
    const [before, after] = changes[seat];
    return { who: names.person(seat), rating: after, change: after - before };
  });
  return names.t(m.ratings({ players }));
}

/** The moves and rounds' ends that a member has missed. Empty unless that is more than the usual news of the table tells. */
export function missedLines({ seen: from }: ClubSitting, seen: Perspective, narrator: Narrator): string[] {
  const hasMissed = seen.seat !== null && from < narrator.newsStart(seen.seat, seen.position, false).from;
  return hasMissed ? transcriptOf(narrator, seen, from) : [];
}
