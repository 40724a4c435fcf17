import type { Move, View } from '../../../games/game.ts';
import type { End } from '../../../games/notation.ts';
import type { Meld, Row, RowMove } from '../../../games/row.ts';
import { meldTotal, tilesTaken } from '../../../games/row.ts';
import type { Domino } from '../../../tiles/domino.ts';
import { capitalised } from '../../../util/text.ts';
import type { Comparison, Contrast } from './contrast.ts';
import { contrastIf, roughly } from './contrast.ts';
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

/** Between two discards: how many of the `unseen` tiles could then do what `verb` says, which `takes` decides. */
export function exposure<M extends Move>(
  { better, other, opponents: [next], names }: Comparison<View, M>,
  unseen: readonly Domino[],
  verb: string,
  takes: (move: M, tile: Domino) => boolean,
): Contrast[] {
  if (better.move.kind !== 'discard' || other.move.kind !== 'discard') return [];
  const [few, many] = [better, other].map(({ move }) => unseen.filter((tile) => takes(move, tile)).length);
  const [less, more] = [better, other].map(({ forecast }) => forecast.next[next].points);
  const text = `${better.name} lets ${few || 'none'} of the ${unseen.length} unseen tiles ${verb}, and ${other.name} lets ${many}: ${names.does(next, 'average')} ${roughly(less)} points in reply, against ${roughly(more)}`;
  return contrastIf(few < many && more - less >= 2, `score ${next}`, more - less, text);
}
