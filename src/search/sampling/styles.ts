import type { Hand, HandMove, PublicState } from '../../core/game/rounds.ts';
import type { Rng } from '../../core/tiles/shuffle.ts';
import { exp } from '../../core/util/exp.ts';
import { pickBest } from '../pick.ts';
import type { Tactics } from '../tactics.ts';

/**
 * The ways that another player might play. A bot is not told who it is facing, so it starts with each as likely as
 * the others and lets their moves decide. A `free` player leans towards good moves, but has ideas of their own.
 */
export const STYLES = ['greedy', 'club', 'free'] as const;
export type Style = (typeof STYLES)[number];

/** How often a player makes a move for no reason at all, so that no move is ever thought impossible. */
const WHIM = 0.04;
const FREE_WHIM = 0.15;

function chanceIfBest(moves: readonly HandMove[], rate: (move: HandMove) => number, played: HandMove): number {
  const rating = rate(played);
  let ties = 0;
  for (const move of moves) {
    const other = rate(move);
    if (other > rating) return 0;
    if (other === rating) ties++;
  }
  return 1 / Math.max(ties, 1);
}

function chanceIfLeaning(moves: readonly HandMove[], rate: (move: HandMove) => number, played: HandMove): number {
  const rating = rate(played);
  let total = 0;
  for (const move of moves) total += exp(rate(move) - rating);
  return 1 / total;
}

/** For each of the `STYLES`, the chance that it would have picked `played` from `moves`. */
export function chancesOf(
  tactics: Tactics,
  table: PublicState,
  hand: Hand,
  moves: readonly HandMove[],
  played: HandMove,
): number[] {
  const heuristic = tactics.heuristic(table, hand);
  const whim = WHIM / moves.length;
  return [
    whim + (1 - WHIM) * chanceIfBest(moves, (move) => tactics.gain(table, move, hand), played),
    whim + (1 - WHIM) * chanceIfBest(moves, heuristic, played),
    FREE_WHIM / moves.length +
      (1 - FREE_WHIM) * chanceIfLeaning(moves, (move) => heuristic(move) / tactics.leeway, played),
  ];
}

/** The playout policy: the move that a player of this style would make. */
export function moveInStyle(
  tactics: Tactics,
  style: Style,
  table: PublicState,
  hand: Hand,
  moves: readonly HandMove[],
  rng: Rng,
): HandMove {
  return pickBest(
    moves,
    style === 'greedy' ? (move) => tactics.gain(table, move, hand) : tactics.heuristic(table, hand),
    rng,
  );
}
