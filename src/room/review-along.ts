import type { CoachParts } from '../coach/coach-parts.ts';
import { reviewPlayer } from '../coach/review/review-matches.ts';
import type { Match } from '../core/match/match.ts';
import type { Room } from './room.ts';

/** Grading waits for a lull this long, so that it takes nothing from the bots or from a quick player. */
const LULL_MS = 400;

/** Grades the player's moves while they think, so that reviews and results are ready. Returns a way to stop. */
export function reviewAlong(coach: CoachParts, room: Room): () => void {
  let stopping = new AbortController();
  let from = room.match.position;
  let working = Promise.resolve();
  let callOff = (): void => {};

  async function catchUp(match: Match, signal: AbortSignal): Promise<void> {
    if (signal.aborted || (from === match.position && !match.over)) return;
    const start = match.over ? 0 : from;
    from = match.position;
    await reviewPlayer(coach, match.over ? match.clone() : match, start, signal);
  }

  const unsubscribe = room.subscribe(({ kind }) => {
    const { match } = room;
    if (kind === 'undone' || kind === 'rematch') {
      if (kind === 'undone') stopping.abort();
      [stopping, from] = [new AbortController(), match.position];
    } else if (kind === 'moved' && !match.game.pureLuck) {
      const { signal } = stopping;
      callOff();
      callOff = room.clock.after(match.over ? 0 : LULL_MS, () => {
        // A review that fails here is made again, and its fault told, when someone asks for it.
        working = working.then(() => catchUp(match, signal)).catch(() => {});
      });
    }
  });
  return () => {
    unsubscribe();
    callOff();
    stopping.abort();
  };
}
