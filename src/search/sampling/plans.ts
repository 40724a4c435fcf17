import type { HandMove, Round } from '../../core/game/rounds.ts';
import type { Tactics } from '../tactics.ts';

/** A move, and the moves that are to follow it in the same turn. After those, the playout policy takes over. */
export type Plan = readonly HandMove[];

const MOST_PLANS = 16;
const MOST_DISCREPANCIES = 2;

/** The round after a plan, or after as much of it as is still possible. */
export function playPlan({ rules }: Tactics, start: Round, plan: Plan): Round {
  const seat = start.table.turn ?? 0;
  let round = start;
  for (const move of plan) {
    const { table, hands } = round;
    const isPossible =
      round === start ||
      (table.turn === seat &&
        (!move.tile || hands[seat].includes(move.tile)) &&
        !rules.refusal(table, hands[seat], move));
    if (!isPossible) break;
    round = rules.play(round, move);
  }
  return round;
}

/**
 * The ways to go on with a turn that begins with `first`, by limited discrepancy search: the policy's own way, and then
 * those that leave it once, or twice. They use only tiles that are in the hand now, so `round` may be any deal.
 */
export function plansAfter(tactics: Tactics, round: Round, first: HandMove): Plan[] {
  const seat = round.table.turn ?? 0;
  const held = round.hands[seat];
  const plans: Plan[] = [[first]];

  function extend(plan: Plan, discrepancies: number): void {
    const { table, hands } = playPlan(tactics, round, plan);
    const hand = hands[seat].filter((tile) => held.includes(tile));
    if (table.turn !== seat || hand.length === 0 || plans.length >= MOST_PLANS) return;
    const rate = tactics.heuristic(table, hand);
    const moves = tactics.rules
      .moves(table, hand)
      .filter((move) => tactics.isPlanned?.(move) && (!move.tile || hand.includes(move.tile)));
    const [usual, ...others] = moves.sort((a, b) => rate(b) - rate(a));
    for (const other of others) {
      if (discrepancies > 1) extend([...plan, other], discrepancies - 1);
      else if (plans.length < MOST_PLANS) plans.push([...plan, other]);
    }
    if (usual) extend([...plan, usual], discrepancies);
  }

  for (let discrepancies = 1; tactics.isPlanned && discrepancies <= MOST_DISCREPANCIES; discrepancies++)
    extend([first], discrepancies);
  return plans;
}
