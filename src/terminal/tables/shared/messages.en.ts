import { messages } from '../../../core/language/message.ts';

export const m = messages('tables', {
  /** Which of the moves on offer is shown. */
  placeAmong: ({ place, count }: { place: number; count: number }) => `${place} of ${count}`,
  doesNotFit: 'That tile does not fit. Pick one marked ▲.',

  handsHidden: 'The hands are hidden.',
  noTilesLeft: 'No tiles left.',
  rowOfHand: ({ row, rows }: { row: number; rows: number }) => `Row ${row} of ${rows}: ←→ bring the others into sight.`,
  undealt: 'Undealt',

  emptyRow: 'The row is empty.',
  /** These two are headings, over a tile and over the row that it is played on. */
  played: 'played',
  theRow: 'the row',

  /** In place of the tiles of a player who has none left. */
  out: 'out',
});
