import { mover } from '../../core/game/rounds.ts';
import { CHINESE_SET } from '../../core/tiles/chinese.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { times } from '../../core/util/lists.ts';
import type { Evidence } from '../../search/sampling/evidence.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { Row } from '../shared/row.ts';
import { tsungShapEffect } from './effect.ts';
import { m } from './messages.en.ts';
import type { TsungShapMove, TsungShapState, TsungShapView } from './rules.ts';
import { capturePoints, capturesFor, pointsFor, rowAfter, STACK_SIZE, tsungShapRules } from './rules.ts';

export function unseenIn({ row, turned, captures }: TsungShapState): Domino[] {
  const seen = new Uint8Array(DOUBLE_SIX.length);
  for (const tile of row) seen[tile.id]++;
  for (const { tiles } of captures) for (const tile of tiles) seen[tile.id]++;
  if (turned) seen[turned.id]++;
  return CHINESE_SET.filter(({ id }) => seen[id] === 0 || !seen[id]--);
}

function bestCapture(row: Row, tile: Domino): number {
  let most = 0;
  for (const meld of capturesFor(row, tile)) most = Math.max(most, capturePoints(row, meld));
  return most;
}

/** What the next tile to be turned is likely to score on this row. */
function expectedCapture(row: Row, unseen: readonly Domino[]): number {
  let total = 0;
  for (const tile of unseen) total += bestCapture(row, tile);
  return total / Math.max(1, unseen.length);
}

/** Nobody has seen a face-down tile, so any unseen tile could lie in any place of either stack. */
function evidence({ table }: TsungShapView, history: Evidence['history']): Evidence {
  const allows = DOUBLE_SIX.map(() => true);
  const places = table.stacks.flatMap((size, seat) =>
    times(size, (next) => ({ index: (seat + 1) * STACK_SIZE - size + next, seat: null, since: 0, allows })),
  );
  return { history, places, tiles: unseenIn(table), laidAt: [] };
}

export const tsungShapTactics: Tactics<TsungShapState, TsungShapMove> = {
  rules: tsungShapRules,
  gain: pointsFor,

  heuristic(table) {
    const unseen = unseenIn(table);
    const { row, turned, stacks } = table;
    const isLast = stacks[mover(table)] === 0;
    return (move) => {
      const [points, after] = [pointsFor(table, move), rowAfter(table, move)];
      if (move.kind === 'claim') return points + (turned ? bestCapture(after, turned) : 0);
      if (isLast) return points;
      const reply = expectedCapture(after, unseen);
      return move.kind === 'discard' ? -reply - bestCapture(row, move.tile) : points - reply;
    };
  },
  leeway: 2,

  effect: tsungShapEffect,
  evidence,
  budget: 900_000,
  solvedFrom: 0,
  isPlanned: () => true,
  drawsLeft: () => true,
  horizon: ({ stockSize }) => (stockSize > 6 ? 3 : Number.POSITIVE_INFINITY),
  swing: () => 200,

  missedChance({ table }, move) {
    if (move.kind === 'claim') return null;
    const unclaimed = table.discarded ? bestCapture(table.discarded.row, table.discarded.tile) : 0;
    if (unclaimed > 0) return m.missedClaim({ points: unclaimed });
    const missed = move.kind === 'discard' ? bestCapture(table.row, move.tile) : 0;
    return missed > 0 ? m.missedCapture({ points: missed }) : null;
  },
};
