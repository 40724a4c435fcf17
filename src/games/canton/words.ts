import { counted, listed } from '../../core/language/english.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range, sum } from '../../core/util/lists.ts';
import { describeHands, tellTurn, tileDrawn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { Meld, Row } from '../shared/row.ts';
import { meldTotal, tilesTaken } from '../shared/row.ts';
import { meldSum, tellDiscard } from '../shared/row-words.ts';
import { meldsFor } from './melds.ts';
import { type CantonMove, type CantonView, meldsMadeBy } from './rules.ts';

const tilesOf = (row: Row, meld: Meld): Row => [meld.tile, ...tilesTaken(row, meld)];

function tell(event: Event<CantonView, CantonMove>, brief: boolean): string {
  const { move, before } = event;
  const { row } = before.table;
  const drawn = tileDrawn(event);
  const drew = drawn && !brief ? ` and drew ${drawn.name}` : '';
  if (move.kind === 'discard') return tellDiscard(row, move.tile, move.end, brief) + drew;
  const tiles = namesOf(tilesOf(row, move));
  return brief
    ? `${tiles.join('+')}=${meldTotal(row, move)}`
    : `melded ${tiles[0]} with ${listed(tiles.slice(1))} for ${meldTotal(row, move)}${drew}`;
}

export const cantonWords: Words<CantonView, CantonMove> = {
  opening({ round, table: { cut, dealer } }, names) {
    const deals = `${names.act(dealer, 'deal', 'lead')}.`;
    if (round > 1) return `Round ${round}. ${deals}`;
    return `The cut: ${cut.map((tile, seat) => `${names.of(seat)} ${tile.name}`).join(', ')}. ${deals}`;
  },

  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(event, brief)),

  describe: (view, names) => [
    `Row, left to right: ${namesOf(view.table.row).join(', ') || 'empty'}. Boneyard: ${counted(view.stockSize, 'tile')}.`,
    ...describeHands(view, names),
  ],

  label({ table: { row } }, move) {
    return move.kind === 'discard' ? '' : `takes ${listed(namesOf(tilesTaken(row, move)))}: ${meldSum(row, move)}`;
  },

  explain({ view: { table, handSizes }, hands }, names) {
    const melds = range(hands.length).map((seat) => {
      const totals = meldsMadeBy(table, seat);
      return `${names.of(seat)} ${totals.length > 0 ? `${sum(totals)} from ${counted(totals.length, 'meld')}` : 'none'}`;
    });
    const out = handSizes.indexOf(0);
    const left = hands.filter((hand) => hand.length > 0).map(pipsIn);
    const bonus = left.length > 1 ? `${left.join(' + ')} = ${sum(left)}` : left[0];
    return [
      `Melds: ${melds.join(', ')}.`,
      out < 0
        ? 'The target was reached in mid-round, so the tiles in hand score nothing.'
        : `${names.of(out)} dominoed (ran out of tiles) and scored the pips in the other ${left.length > 1 ? 'hands' : 'hand'}: ${bonus}.`,
    ];
  },

  coach({ table: { row }, hand, stockSize }, move) {
    if (!move) return 'To meld is to take 1 end tile for a total of 12, or 2 for 10, 20 or 30.';
    if (row.length === 0) return 'You score by making pips total 12, 10, 20 or 30. First, discard to the row.';
    if (move.kind === 'pair') return 'The pips on your tile and the ▲ tile total 12. Take it, score, and go again.';
    if (move.kind === 'triplet') return 'Your tile and the ▲ tiles total 10, 20 or 30. Take them, score, and go again.';
    if (meldsFor(row, [move.tile]).length > 0) return 'This tile can meld: pick that with ↑. A discard scores nothing.';
    if (meldsFor(row, hand).length > 0)
      return 'You can meld with another tile: look for it with ←→. A discard scores nothing.';
    if (stockSize === 0) return 'No more draws. Whoever runs out first scores the pips in the other hands.';
    return 'No tile makes 12 with an end, or 10, 20 or 30 with two. Discard to an end.';
  },
};
