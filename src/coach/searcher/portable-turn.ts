import type { Match } from '../../core/match/match.ts';
import { hashSeed, rngFor } from '../../core/match/move-rng.ts';
import type { Observation, Turn } from '../../core/match/turn.ts';
import { domino } from '../../core/tiles/domino.ts';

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

/** Tiles compare by identity, and a message between threads has copies of them. This puts the real ones back, in place. */
export function withRealTiles<T>(value: T, visited = new Set<object>()): T {
  if (typeof value !== 'object' || value === null || visited.has(value)) return value;
  if ('pips' in value && 'high' in value && 'low' in value) return domino(Number(value.high), Number(value.low)) as T;
  visited.add(value);
  for (const key in value) value[key] = withRealTiles(value[key], visited);
  return value;
}
