import type { End } from '../../core/game/notation.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Meld, Row, RowMove } from './row.ts';
import { meldTotal, tilesTaken } from './row.ts';
/** As in `11+10+9 = 30`. */
export const meldSum = (row: Row, meld: Meld): string =>
  `${[meld.tile, ...tilesTaken(row, meld)].map((tile) => tile.pips).join('+')} = ${meldTotal(row, meld)}`;

export function rowMoveName(row: Row, { kind, end }: RowMove): string {
  const onlyWay = row.length <= { discard: 1, pair: 1, triplet: 2 }[kind];
  if (onlyWay) return capitalised(kind);
  return `${capitalised(kind)} ${end === 'ends' ? 'both ends' : end}`;
}

export function tellDiscard(row: Row, tile: Domino, end: End, brief: boolean): string {
  if (row.length === 0) return `discarded ${tile.name}`;
  return brief ? `put ${tile.name} ${end}` : `discarded ${tile.name} on the ${end}`;
}
