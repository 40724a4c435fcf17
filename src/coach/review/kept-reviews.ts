import * as z from 'zod/mini';
import { unitOf } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { byLevel, LEVELS, localSeats } from '../../core/match/seats.ts';
import { sum } from '../../core/util/lists.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { ideaBehind, situationIn } from '../../games/themes.ts';
import { hasOneBestMove } from '../../search/analysis/puzzle.ts';
import type { Summary } from '../summary.ts';
import { isFinished, summaryOf } from '../summary.ts';
import type { Grade } from './grades.ts';
import { isMistake } from './grades.ts';

/** Raise this whenever a review would come out differently, and the old ones are passed over. */
const EDITION = 2;

export const keptReviewShape = () =>
  z.object({
    key: z.string(),
    decisions: z.number(),
    /** What the score was counted in. Older reviews are all in points. */
    unit: z._default(z.enum(['point', 'mark']), 'point'),
    lost: z.number(),
    lostBy: z.record(z.enum(LEVELS), z.number()),
    /** The positions of the mistakes that had one clearly best move. */
    puzzles: z.array(z.number()),
    /** The sum of the squares of what each decision lost, for telling a trend from noise. Older reviews lack these two. */
    squares: z.optional(z.number()),
    mistakes: z.optional(z.array(z.object({ position: z.number(), theme: z.nullable(z.string()), lost: z.number() }))),
  });

/** What the review of the player's decisions in one finished match came to. */
export type KeptReview = z.infer<ReturnType<typeof keptReviewShape>>;

export const reviewKey = ({ id, game, seed, seats, position, scores }: Summary): string =>
  `${EDITION} ${id} ${game} ${seed} ${localSeats(seats)[0]} ${position} ${scores}`;

export const isReviewable = (summary: Summary): boolean =>
  isFinished(summary) && localSeats(summary.seats).length > 0 && !gameNamed(summary.game).pureLuck;

/** `grades` must hold all the player's decisions. */
export function reviewToKeep(match: Match, grades: readonly Grade[]): KeptReview {
  const key = reviewKey(summaryOf(match));
  const ofPlayer = grades.filter(({ seat }) => seat === localSeats(match.seats)[0]);
  const seen = perspectiveOf(match, localSeats(match.seats)[0]);
  return {
    squares: sum(ofPlayer.map(({ lost }) => lost ** 2)),
    mistakes: ofPlayer.filter(isMistake).map(({ position, analysis, rank, lost }) => ({
      position,
      lost,
      theme: ideaBehind(situationIn(seen, position), analysis[0].move, analysis[rank].move)?.theme.id ?? null,
    })),
    key,
    decisions: ofPlayer.length,
    unit: unitOf(match),
    lost: sum(ofPlayer.map(({ lost }) => lost)),
    lostBy: byLevel((level) => sum(ofPlayer.map(({ lostBy }) => lostBy[level]))),
    puzzles: ofPlayer
      .filter((grade) => isMistake(grade) && hasOneBestMove(grade.analysis))
      .map(({ position }) => position),
  };
}
