import { eachAlone, type Seat, seatAfter } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import {
  dealHands,
  mover,
  openingScores,
  type PublicState,
  type RoundRules,
  type RoundView,
} from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino, pipsIn, weight } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, range, replaced, sum, without } from '../../core/util/lists.ts';
import type { Row, RowMove } from '../shared/row.ts';
import { meldTotal, rowAfterDiscard, rowAfterMeld, rowTooShort, tilesTaken, wrongTotal } from '../shared/row.ts';
import { MELD_TOTALS, meldsFor } from './melds.ts';

export type CantonOptions = Options & { readonly drawAfter: 'meld' | 'play' };

export type CantonMove = RowMove;

export interface CantonState extends PublicState {
  readonly options: CantonOptions;
  /** The tile that each seat cut before the first round. */
  readonly cut: readonly Domino[];
  readonly dealer: Seat;
  readonly row: Row;
  /** This round's melds. They lie face down, but everyone saw them made. */
  readonly melds: readonly { readonly seat: Seat; readonly tiles: readonly Domino[] }[];
}

export type CantonView = RoundView<CantonState>;

export interface PublishedRow {
  readonly dealer: number;
  readonly row: readonly string[];
  readonly melds: readonly { readonly seat: number; readonly tiles: readonly string[] }[];
}

/** What a move melds for, apart from any bonus for going out. */
export const meldPoints = ({ row }: CantonState, move: CantonMove): number =>
  move.kind === 'discard' ? 0 : meldTotal(row, move);

/** The totals of a seat's melds in this round. */
export const meldsMadeBy = ({ melds }: CantonState, seat: Seat): number[] =>
  melds.filter((meld) => meld.seat === seat).map(({ tiles }) => pipsIn(tiles));

export const nextDealer = ({ players }: CantonOptions, dealer: Seat): Seat => seatAfter(dealer, players);

export const cantonRules: RoundRules<CantonState, CantonMove, PublishedRow> = {
  lowWins: false,
  set: () => DOUBLE_SIX,
  sideOf: eachAlone,

  deal(options, previous, shuffle) {
    const { players } = options;
    const cut = previous?.cut ?? shuffle(0, DOUBLE_SIX).slice(0, players);
    const dealer = previous ? nextDealer(options, previous.dealer) : best(range(players), (s) => weight(cut[s]));
    const number = (previous?.number ?? 0) + 1;
    const scores = openingScores(options, previous);
    return {
      table: { options, number, turn: dealer, scores, cut, dealer, row: [], melds: [] },
      ...dealHands(shuffle(number, DOUBLE_SIX), players, 9 - players),
    };
  },

  moves({ row }, hand) {
    const moves: CantonMove[] = meldsFor(row, hand);
    for (const tile of hand) {
      moves.push({ kind: 'discard', tile, end: 'left' });
      if (row.length > 0) moves.push({ kind: 'discard', tile, end: 'right' });
    }
    return moves;
  },

  refusal({ row }, _hand, move) {
    if (move.kind === 'discard') return null;
    return rowTooShort(row, move) ?? wrongTotal(row, move, MELD_TOTALS[move.kind]);
  },

  play({ table, hands, stock }, move) {
    const { options, number, cut, dealer } = table;
    const seat = mover(table);
    const discards = move.kind === 'discard';

    const hand = without(hands[seat], move.tile);
    const draws = stock.length > 0 && (!discards || options.drawAfter === 'play' || hand.length === 0);
    if (draws) hand.push(stock[0]);
    const handsAfter = replaced(hands, seat, hand);

    const melded = discards ? [] : [move.tile, ...tilesTaken(table.row, move)];
    const dominoed = hand.length === 0;
    const points = pipsIn(melded) + (dominoed ? sum(handsAfter.map(pipsIn)) : 0);
    const score = table.scores[seat] + points;
    const over = dominoed || (options.target !== undefined && score >= options.target);
    const next = discards ? seatAfter(seat, options.players) : seat;

    return {
      table: {
        options,
        number,
        turn: over ? null : next,
        scores: points > 0 ? replaced(table.scores, seat, score) : table.scores,
        cut,
        dealer,
        row: discards ? rowAfterDiscard(table.row, move.tile, move.end) : rowAfterMeld(table.row, move),
        melds: discards ? table.melds : [...table.melds, { seat, tiles: melded }],
      },
      hands: handsAfter,
      stock: draws ? stock.slice(1) : stock,
    };
  },

  publish: ({ dealer, row, melds }) => ({
    dealer: dealer + 1,
    row: namesOf(row),
    melds: melds.map(({ seat, tiles }) => ({ seat: seat + 1, tiles: namesOf(tiles) })),
  }),
};
