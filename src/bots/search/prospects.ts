import type { Seat } from '../../games/game.ts';
import { endsMatch, type Table } from '../../games/rounds.ts';
import type { Tactics } from '../tactics/tactics.ts';

/** How many points a seat's side is ahead of the best of the others. */
export function lead({ rules }: Tactics, { options, scores }: Table, seat: Seat): number {
  const sign = rules.lowWins ? -1 : 1;
  const side = rules.sideOf(options, seat);
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < scores.length; other++) {
    if (rules.sideOf(options, other) !== side) rival = Math.max(rival, sign * scores[other]);
  }
  return sign * scores[seat] - rival;
}

const squashed = (value: number): number => value / (1 + Math.abs(value));

/**
 * How good a finished round is for a seat, from -1 to 1. If it ends the match, what counts is who won; the margin
 * adds a little, so that a won or lost match is still played properly. Otherwise every point counts.
 */
export function prospects(tactics: Tactics, table: Table, seat: Seat): number {
  const swings = lead(tactics, table, seat) / tactics.swing(table.options);
  const w = (globalThis as any).P.win;
  if (table.turn !== null) return squashed(swings * (globalThis as any).P.slope);
  return endsMatch(table) ? w * Math.sign(swings) + (1 - w) * squashed(swings) : 0.8 * squashed(swings / 3);
}
