import type { Game, Unit } from '../../core/game/game.ts';
import type { Level } from '../../core/match/seats.ts';
import { byLevel } from '../../core/match/seats.ts';
import { sum } from '../../core/util/lists.ts';
import type { KeptReview } from '../review/kept-reviews.ts';

/** The points that the player gives away per decision in one game. */
export interface Skill {
  readonly game: string;
  /** What the figures are counted in: `point`, or in Texas 42 perhaps `mark`. */
  readonly unit: Unit;
  readonly matches: number;
  readonly decisions: number;
  readonly pointsLost: number;
  /** The same for the last few matches, and for those before them. Null until there are two. */
  readonly trend: { readonly earlier: number; readonly lately: number; readonly isClear: boolean } | null;
  /** The mistakes by the theme that explains them, or by null, the costliest first. */
  readonly themes: readonly { readonly theme: string | null; readonly mistakes: number; readonly pointsLost: number }[];
  /** What each level would have given away in those same decisions. */
  readonly bots: Readonly<Record<Level, number>>;
}

const LATELY = 5;
const FEWEST_FOR_A_TREND = 3;
/** In standard errors. A player looks after every match, so the usual two would often cry wolf. */
const BEYOND_NOISE = 2.5;

function perDecision(reviews: readonly KeptReview[], lost = (review: KeptReview): number => review.lost): number {
  return Number((sum(reviews.map(lost)) / sum(reviews.map(({ decisions }) => decisions))).toFixed(3));
}

/** Of `perDecision`. Infinite for too few matches, or for reviews that kept no spread. */
function noiseIn(reviews: readonly KeptReview[]): number {
  const decisions = sum(reviews.map((review) => review.decisions));
  const meanSquare = sum(reviews.map(({ squares }) => squares ?? Number.POSITIVE_INFINITY)) / decisions;
  return reviews.length < FEWEST_FOR_A_TREND
    ? Number.POSITIVE_INFINITY
    : Math.sqrt((meanSquare - perDecision(reviews) ** 2) / decisions);
}

function trendOf(earlier: readonly KeptReview[], lately: readonly KeptReview[]): Skill['trend'] {
  const [before, now] = [perDecision(earlier), perDecision(lately)];
  const isClear = Math.abs(before - now) > BEYOND_NOISE * Math.hypot(noiseIn(earlier), noiseIn(lately));
  return { earlier: before, lately: now, isClear };
}

function byTheme(reviews: readonly KeptReview[]): Skill['themes'] {
  const all = reviews.flatMap(({ mistakes = [] }) => mistakes);
  return [...new Set(all.map(({ theme }) => theme))]
    .map((theme) => {
      const costs = all.flatMap((mistake) => (mistake.theme === theme ? mistake.lost : []));
      return { theme, mistakes: costs.length, pointsLost: Number(sum(costs).toFixed(1)) };
    })
    .sort((a, b) => b.pointsLost - a.pointsLost);
}

/** `reviews` are in the order of play and in one unit, and each has a decision. */
export function skillIn(game: Game, reviews: readonly KeptReview[]): Skill {
  const lately = Math.min(LATELY, Math.floor(reviews.length / 2));
  return {
    game: game.id,
    unit: reviews[0].unit,
    matches: reviews.length,
    decisions: sum(reviews.map(({ decisions }) => decisions)),
    pointsLost: perDecision(reviews),
    trend: lately > 0 ? trendOf(reviews.slice(0, -lately), reviews.slice(-lately)) : null,
    themes: byTheme(reviews),
    bots: byLevel((level) => perDecision(reviews, ({ lostBy }) => lostBy[level])),
  };
}
