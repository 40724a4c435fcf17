import { hasRounds } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { clamp } from '../../core/util/lists.ts';
import { tempoOf } from '../../games/presenters.ts';

/** A position, or the summary of the round that ended on reaching it. */
export interface Frame {
  readonly position: number;
  readonly summary: boolean;
}

const AUTOPLAY_MS = 700;

/** How long a frame stays while a replay plays itself. */
export const pauseAt = ({ summary }: Frame): number => AUTOPLAY_MS * (summary ? 4 : 1);

export const arriveAt = (match: Match, position: number): Frame => ({
  position,
  summary: match.ending(null, position) !== null,
});

export function stepped(match: Match, { position, summary }: Frame, by: 1 | -1): Frame {
  const ends = match.ending(null, position) !== null;
  if (by > 0 && summary && match.seatToMove(position) !== null) return { position, summary: false };
  if (by < 0 && !summary && ends) return { position, summary: true };
  let next = clamp(position + by, 0, match.position);
  if (next === position) return { position, summary };
  if (tempoOf(match.game).drawnAt(perspectiveOf(match, null), next) !== next)
    next = clamp(next + by, 0, match.position);
  return by > 0 ? arriveAt(match, next) : { position: next, summary: false };
}

/** The start of the next round or of this one. A game without rounds jumps by a tenth of its moves. */
export function jumped(match: Match, { position, summary }: Frame, by: 1 | -1): Frame {
  if (!hasRounds(match.game))
    return arriveAt(match, clamp(position + by * Math.ceil(match.position / 10), 0, match.position));
  if (by < 0) return { position: match.roundStart(Math.max(0, position - 1)), summary: false };
  let next = summary ? position : Math.min(position + 1, match.position);
  while (next < match.position && !match.ending(null, next)) next++;
  return match.seatToMove(next) === null ? arriveAt(match, next) : { position: next, summary: false };
}
