import type { View } from '../game/game.ts';
import type { Match } from './match.ts';

export interface RoundPlayed {
  readonly round: number;
  /** The position after its last move. */
  readonly end: number;
  /** By seat: what it scored in the round, and in all by then. */
  readonly gains: readonly number[];
  readonly scores: readonly number[];
}

/** The round that follows some `earlier` ones, from its `view` as it ended. */
export function roundAfter(earlier: readonly RoundPlayed[], end: number, { round, scores }: View): RoundPlayed {
  const before = earlier.at(-1)?.scores;
  return { round, end, scores, gains: scores.map((score, seat) => score - (before?.[seat] ?? 0)) };
}

/** The rounds that are over. */
export function roundsOf(match: Match): RoundPlayed[] {
  const rounds: RoundPlayed[] = [];
  for (let end = 1; end <= match.position; end++) {
    const view = match.ending(null, end)?.view;
    if (view) rounds.push(roundAfter(rounds, end, view));
  }
  return rounds;
}
