import type { Seat } from '../../games/game.ts';
import { endsMatch, type PublicState } from '../../games/rounds.ts';
import type { Tactics } from '../tactics/tactics.ts';

/** How many points a seat's side is ahead of the best of the others. */
export function lead({ rules }: Tactics, { options, scores }: PublicState, seat: Seat): number {
  const sign = rules.lowWins ? -1 : 1;
  const side = rules.sideOf(options, seat);
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < scores.length; other++) {
    if (rules.sideOf(options, other) !== side) rival = Math.max(rival, sign * scores[other]);
  }
  return sign * scores[seat] - rival;
}

const squashed = (value: number): number => value / (1 + Math.abs(value));

/** Leaves a little for the margin, so that a match that is won or lost either way is still played properly. */
const WORTH_OF_WINNING = 0.7;

/** How good a table is for a seat, from -1 to 1. Where the match ends, what counts is who won; until then, points. */
export function evaluate(tactics: Tactics, table: PublicState, seat: Seat): number {
  const swings = lead(tactics, table, seat) / tactics.swing(table.options);
  if (table.turn === null && endsMatch(table)) {
    return WORTH_OF_WINNING * Math.sign(swings) + (1 - WORTH_OF_WINNING) * squashed(swings);
  }
  const outlook = endsMatch(table) ? undefined : tactics.outlook?.(table, seat);
  if (outlook !== undefined) return WORTH_OF_WINNING * outlook;
  return WORTH_OF_WINNING * squashed(endsMatch(table) ? swings * 1.5 : swings / 3);
}
