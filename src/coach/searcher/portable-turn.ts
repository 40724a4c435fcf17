import type { Match } from '../../core/match/match.ts';
import { hashSeed, rngFor } from '../../core/match/move-rng.ts';
import type { Observation, Turn } from '../../core/match/turn.ts';

/** A `Turn` as plain data, for another thread. It holds one round as one seat saw it, however long the match is. */
export interface PortableTurn extends Pick<Turn, 'seat' | 'view' | 'legal'> {
  readonly game: string;
  readonly history: readonly Observation[];
  readonly rng: Parameters<typeof rngFor>;
}

export function portableTurn(match: Match, position: number): PortableTurn {
  const { seat, view, legal, history } = match.turn(position);
  return { game: match.game.id, seat, view, legal, history: history(), rng: [hashSeed(match.seed), seat, position] };
}

export function turnFrom({ seat, view, legal, history, rng }: PortableTurn): Turn {
  return { seat, view, legal, rng: rngFor(...rng), history: () => history };
}
