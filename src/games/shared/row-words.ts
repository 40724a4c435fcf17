import type { End } from '../../core/game/notation.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Meld, Row, RowMove } from './row.ts';
import { meldTotal, tilesTaken } from './row.ts';
import { m } from './words.en.ts';

/** As in `11+10+9`. */
export const meldTerms = (row: Row, meld: Meld): string =>
  [meld.tile, ...tilesTaken(row, meld)].map((tile) => tile.pips).join('+');

/** As in `11+10+9 = 30`. */
export const meldSum = (row: Row, meld: Meld): string => `${meldTerms(row, meld)} = ${meldTotal(row, meld)}`;

/** The end to name for a move, or null where the row is so short that there is only one way to make it. */
export const endToName = (row: Row, { kind, end }: RowMove): End | 'ends' | null =>
  row.length <= { discard: 1, pair: 1, triplet: 2 }[kind] ? null : end;

export const rowMoveName = (t: Language, row: Row, move: RowMove): string =>
  t(m.rowMove({ kind: move.kind, end: endToName(row, move) }));

/** A deed, for `tellTurn`. */
export const tellDiscard = (who: Person, row: Row, tile: Domino, end: End, brief: boolean): Message =>
  m.discarded({ who, tile: tile.name, end: row.length === 0 ? null : end, brief });
