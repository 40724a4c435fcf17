import type { Match } from './match.ts';

export interface RoundPlayed {
  readonly round: number;
  /** The position after its last move. */
  readonly end: number;
  /** By seat: what it scored in the round, and in all by then. */
  readonly gains: readonly number[];
  readonly scores: readonly number[];
}

/** The rounds that are over. */
export function roundsOf(match: Match): RoundPlayed[] {
  const rounds: RoundPlayed[] = [];
  for (let end = 1; end <= match.position; end++) {
    const view = match.ending(null, end)?.view;
    if (!view) continue;
    const { round, scores } = view;
    const before = rounds.at(-1)?.scores;
    rounds.push({ round, end, scores, gains: scores.map((score, seat) => score - (before?.[seat] ?? 0)) });
  }
  return rounds;
}
