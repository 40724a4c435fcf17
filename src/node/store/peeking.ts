import { existsSync } from 'node:fs';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { humanSeats, isHosted, isHuman } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { outlineOf } from '../../records/outline.ts';
import { readRecordText } from '../../records/read-text.ts';
import { recordText } from '../../records/record-text.ts';
import { pathForId } from './data-folder.ts';
import { m } from './messages.en.ts';
import { readText } from './record-file.ts';
import { replaceFile } from './replace-file.ts';

/** Nobody may look at a hosted match until it is over, the host included. */
export function checkMayLook({ over, seats }: Match): void {
  if (over || !isHosted(seats)) return;
  throw new Failure(m.hostedAndNotOver);
}

/**
 * Notes that hidden tiles of a match in play were looked at, up to this position. Only the round that
 * is going on matters. The note goes in the data folder's copy, and any other picks it up when it is next saved.
 */
export async function notePeek(match: Match, position: number): Promise<boolean> {
  const { id } = match.notes;
  const matters = !match.over && !match.game.pureLuck && match.seats.some(isHuman) && position >= match.roundStart();
  if (!matters || !id || !existsSync(pathForId(id))) return false;

  // The mark goes on whatever the file holds at that moment, so that no move made meanwhile is lost.
  const path = pathForId(id);
  const marking = replaceFile(path, () => {
    const text = readText(path);
    const { match: latest } = readRecordText(text);
    if (latest.over) throw new Error('the match has been finished since');
    latest.notes.peeked = true;
    return recordText(latest, outlineOf(text).comments);
  });
  return marking.then(
    () => true,
    () => false,
  );
}

export const PEEK_NOTED = m.peekNoted;

/** A review names tiles from the hand that it grades. */
export async function noteReview(match: Match, seat: Seat | undefined): Promise<boolean> {
  const graded = seat === undefined ? humanSeats(match.seats) : [seat];
  return graded.some((each) => !isOwnHand(match, each)) && notePeek(match, match.position);
}

/** The player's own hand is the first human's. */
export const isOwnHand = ({ seats }: Match, seat: Seat | null): boolean => seat === humanSeats(seats)[0];
