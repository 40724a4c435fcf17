import type { Game } from '../games/game.ts';
import type { Level } from '../match/seats.ts';
import { byLevel } from '../match/seats.ts';
import type { KeptReview } from '../review/kept-reviews.ts';
import { sum } from '../util/lists.ts';

/** The points that the player gives away per decision in one game. */
export interface Skill {
  readonly game: string;
  readonly matches: number;
  readonly decisions: number;
  readonly pointsLost: number;
  /** The same for the last few matches, and for those before them. Null until there are two. */
  readonly trend: { readonly earlier: number; readonly lately: number } | null;
  /** What each level would have given away in those same decisions. */
  readonly bots: Readonly<Record<Level, number>>;
}

const LATELY = 5;

function perDecision(reviews: readonly KeptReview[], lost = (review: KeptReview): number => review.lost): number {
  return Number((sum(reviews.map(lost)) / sum(reviews.map(({ decisions }) => decisions))).toFixed(3));
}

/** `reviews` are in the order of play, and each has a decision. */
export function skillIn(game: Game, reviews: readonly KeptReview[]): Skill {
  const lately = Math.min(LATELY, Math.floor(reviews.length / 2));
  return {
    game: game.id,
    matches: reviews.length,
    decisions: sum(reviews.map(({ decisions }) => decisions)),
    pointsLost: perDecision(reviews),
    trend:
      lately > 0
        ? { earlier: perDecision(reviews.slice(0, -lately)), lately: perDecision(reviews.slice(-lately)) }
        : null,
    bots: byLevel((level) => perDecision(reviews, ({ lostBy }) => lostBy[level])),
  };
}
