import { isDouble, otherHalf } from '../../core/tiles/domino.ts';
import type { FootState, Placed } from './state.ts';
import { TOES } from './state.ts';
/** A tile of the layout as it lies, from the engine outwards, with the tiles that were laid on it. */
export interface Branch {
  readonly near: number;
  readonly far: number;
  readonly next: Branch[];
}

export function tilesPlaced({ newest }: FootState): Placed[] {
  const placed: Placed[] = [];
  for (let each = newest; each; each = each.before) placed.unshift(each);
  return placed;
}

export interface Layout {
  readonly engine: Branch;
  /** The open ends, oldest first. */
  readonly ends: readonly Branch[];
  /** The double that still needs tiles. */
  readonly foot: Branch | null;
  readonly newest: Branch | null;
}

/** The rules need only count the ends. Here each tile gets its place: the oldest end that shows its number. */
export function layoutOf(table: FootState): Layout {
  const engine: Branch = { near: table.engine.high, far: table.engine.high, next: [] };
  const ends: Branch[] = [];
  let [foot, newest]: (Branch | null)[] = [engine, null];
  for (const { tile, on } of tilesPlaced(table)) {
    newest = { near: on, far: otherHalf(tile, on), next: [] };
    const parent: Branch =
      foot ??
      ends.splice(
        ends.findIndex(({ far }) => far === on),
        1,
      )[0];
    parent.next.push(newest);
    if (foot?.next.length === (foot === engine ? table.options.arms : TOES)) foot = null;
    if (isDouble(tile)) foot = newest;
    else ends.push(newest);
  }
  return { engine, ends, foot, newest };
}
