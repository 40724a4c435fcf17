import { type Domino, dominoSet, isDouble, shows, weight } from '../../tiles/domino.ts';
import { replaced, without } from '../../util/lists.ts';
import { type Seat, seatAfter } from '../game.ts';
import { dealHands, type Hand, mover, openingScores, type RoundRules } from '../rounds.ts';
import { type Chain, extended, fits, linksOf, openedWith } from './chain.ts';
import { sideOf } from './options.ts';
import { mustOpenWith, refusal } from './refusal.ts';
import { chipOut, scoresAfter, stalemate } from './scoring.ts';
import type { BlockMove, BlockState } from './state.ts';

export interface PublishedChain {
  readonly chain: readonly (readonly [number, number])[];
  readonly ends: { readonly left: number; readonly right: number } | null;
  readonly drawable: number;
}

export const KNOCK: BlockMove = { kind: 'knock', tile: null, end: null };
export const DRAW: BlockMove = { kind: 'draw', tile: null, end: null };

export const lacksNumber = ({ lacks }: BlockState, seat: Seat, number: number): boolean =>
  (lacks[seat] & (1 << number)) !== 0;

/** The tile with the strongest claim opens: any double before any other tile, then the heavier. */
export const claimToOpen = (tile: Domino): number => weight(tile) + (isDouble(tile) ? 1000 : 0);

const openingTile = (tiles: readonly Domino[]): Domino =>
  tiles.reduce((strongest, tile) => (claimToOpen(tile) > claimToOpen(strongest) ? tile : strongest));

const mayDraw = ({ options, drawable, drew }: BlockState): boolean =>
  drawable > 0 && !(drew && options.drawing === 'one');

function moves(table: BlockState, hand: Hand): BlockMove[] {
  const { chain } = table;
  if (chain === null) return [{ kind: 'play', tile: openingTile(hand), end: null }];
  const plays: BlockMove[] = [];
  for (const tile of hand) {
    if (shows(tile, chain.left)) plays.push({ kind: 'play', tile, end: 'left' });
    if (shows(tile, chain.right)) plays.push({ kind: 'play', tile, end: 'right' });
  }
  return plays.length > 0 ? plays : [mayDraw(table) ? DRAW : KNOCK];
}

function anyoneCanPlay(chain: Chain, hands: readonly Hand[]): boolean {
  for (const hand of hands) for (const tile of hand) if (fits(chain, tile)) return true;
  return false;
}

function nextWithTiles(hands: readonly Hand[], seat: Seat): Seat {
  const next = seatAfter(seat, hands.length);
  return hands[next].length > 0 ? next : nextWithTiles(hands, next);
}

function chainAfter(chain: Chain | null, { tile, end }: BlockMove): Chain {
  if (chain === null) return openedWith(tile as Domino);
  return tile && end ? extended(chain, tile, end) : chain;
}

/** Block and Draw are one rule set: Block is Draw with nothing to draw. */
export const blockRules: RoundRules<BlockState, BlockMove, PublishedChain> = {
  lowWins: false,
  set: (options) => dominoSet(options.set),
  sideOf,
  moves,
  refusal: (table, hand, move) => refusal(table, moves(table, hand), move),
  outOfTurn: (table, hand) => (table.chain ? null : mustOpenWith(table, openingTile(hand))),

  deal(options, previous, shuffle) {
    const number = (previous?.number ?? 0) + 1;
    const { hands, stock } = dealHands(shuffle(number - 1, dominoSet(options.set)), options.players, options.hand);
    const opener = openingTile(hands.map(openingTile));
    return {
      table: {
        options,
        number,
        turn: hands.findIndex((hand) => hand.includes(opener)),
        scores: openingScores(options, previous),
        chain: null,
        drawable: options.drawing ? stock.length - (options.sleepers ?? 0) : 0,
        drew: false,
        lacks: hands.map(() => 0),
        outcome: null,
      },
      hands,
      stock,
    };
  },

  play(round, move) {
    const { table } = round;
    const { options, number, scores } = table;
    let { hands, stock } = round;
    let { drawable, lacks } = table;
    const seat = mover(table);
    const chain = chainAfter(table.chain, move);
    const openBits = (1 << chain.left) | (1 << chain.right);
    const drew = move.kind === 'draw';

    if (move.tile) {
      hands = replaced(hands, seat, without(hands[seat], move.tile));
    } else if (drew) {
      hands = replaced(hands, seat, [...hands[seat], stock[0]]);
      stock = stock.slice(1);
      drawable--;
      // A new tile may bring back numbers that were missed before.
      lacks = replaced(lacks, seat, openBits);
    } else {
      lacks = replaced(lacks, seat, lacks[seat] | openBits);
    }

    const stuck = drawable === 0 && !anyoneCanPlay(chain, hands);
    const outcome = chipOut(options, hands, seat) ?? (stuck ? stalemate(options, hands) : null);
    return {
      table: {
        options,
        number,
        turn: outcome ? null : drew ? seat : nextWithTiles(hands, seat),
        scores: outcome ? scoresAfter(options, scores, outcome) : scores,
        chain,
        drawable,
        drew,
        lacks,
        outcome,
      },
      hands,
      stock,
    };
  },

  publish: ({ chain, drawable }) => ({
    chain: linksOf(chain).map(({ left, right }) => [left, right]),
    ends: chain && { left: chain.left, right: chain.right },
    drawable,
  }),
};
