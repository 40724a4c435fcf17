import type { Seat } from '../../core/game/game.ts';
import { leadOf } from '../../core/game/game.ts';
import { endsMatch, type PublicState } from '../../core/game/rounds.ts';
import type { Tactics } from '../tactics.ts';
import type { HandTurn } from './evidence.ts';

/** A seat's lead, counting only what has been scored since the scores were as `before`. */
export function leadSince(
  { rules }: Tactics,
  before: readonly number[],
  { options, scores }: PublicState,
  seat: Seat,
): number {
  return leadOf(
    rules,
    options,
    scores.map((score, each) => score - before[each]),
    seat,
  );
}

/** A lead as a share of a win: a tie is half. */
export const winShare = (points: number): number => (Math.sign(points) + 1) / 2;

const squashed = (value: number): number => value / (1 + Math.abs(value));

/** Leaves a little for the margin, so that a match that is won or lost either way is still played properly. */
const WORTH_OF_WINNING = 0.7;

/** How good a table is for a seat, from -1 to 1. Where the match ends, what counts is who won; until then, points. */
export function evaluate(tactics: Tactics, table: PublicState, seat: Seat): number {
  const swings = leadOf(tactics.rules, table.options, table.scores, seat) / tactics.swing(table.options);
  if (table.turn === null && endsMatch(table)) {
    return WORTH_OF_WINNING * Math.sign(swings) + (1 - WORTH_OF_WINNING) * squashed(swings);
  }
  const outlook = endsMatch(table) ? undefined : tactics.outlook?.(table, seat);
  if (outlook !== undefined) return WORTH_OF_WINNING * outlook;
  return WORTH_OF_WINNING * squashed(endsMatch(table) ? swings * 1.5 : swings / 3);
}

export const scoresAtTheDeal = ({ view, history }: HandTurn): readonly number[] => (history()[0]?.view ?? view).scores;
