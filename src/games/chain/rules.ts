import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Hand, Round, RoundRules } from '../../core/game/rounds.ts';
import { dealHands, mover, openingScores } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import { dominoSet, shows } from '../../core/tiles/domino.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { replaced, without } from '../../core/util/lists.ts';
import type { Link } from './chain.ts';
import { type Chain, fitsBits, linksOf, openBits } from './chain.ts';
import { openingOf, openingTile } from './opening.ts';
import { type ChainOptions, drawableIn, highestIn, seatsOf, sideOf } from './options.ts';
import type { Settlement } from './outcome.ts';
import { NOBODY, type Outcome, pipsBySide, scoresAfter } from './outcome.ts';
import { mustOpenWith, opensRound, refusal } from './refusal.ts';
import { type ChainMove, type ChainState, chainWith, DRAW, KNOCK } from './state.ts';

/** A round that the last move has ended. */
export interface Finish<O extends ChainOptions> {
  readonly kind: 'chip-out' | 'stalemate';
  /** As it stood before that move. */
  readonly table: ChainState<O>;
  readonly move: ChainMove;
  readonly seat: Seat;
  readonly hands: readonly Hand[];
  /** The pips left with each side. */
  readonly pips: readonly number[];
}

/** All that sets one game of a chain apart from the others, besides its options. */
export interface Variant<O extends ChainOptions> {
  readonly name: Message;
  /** What laying a tile scores at once. `chipsOut` is whether it ends the round. */
  playPoints?(table: ChainState<O>, chain: Chain, chipsOut: boolean): number;
  /** What a knock scores at once for the next seat's side. */
  knockPoints?(table: ChainState<O>): number;
  outcome(finish: Finish<O>): Settlement;
}

export interface PublishedChain {
  readonly chain: readonly (readonly [number, number])[];
  readonly ends: { readonly left: number; readonly right: number; readonly up?: number; readonly down?: number } | null;
  readonly drawable: number;
}

const mayDraw = ({ options, drawable, drew }: ChainState): boolean =>
  drawable > 0 && !(drew && options.drawing === 'one');

function moves(table: ChainState, hand: Hand): ChainMove[] {
  const { chain } = table;
  if (chain === null)
    return (table.opening.forced ? [openingTile(hand)] : hand).map((tile) => ({ kind: 'play', tile, end: null }));
  const { left, right, spinner } = chain;
  const plays: ChainMove[] = [];
  for (const tile of hand) {
    if (shows(tile, left)) plays.push({ kind: 'play', tile, end: 'left' });
    if (shows(tile, right)) plays.push({ kind: 'play', tile, end: 'right' });
    if (!spinner?.open) continue;
    if (shows(tile, spinner.up)) plays.push({ kind: 'play', tile, end: 'up' });
    if (shows(tile, spinner.down)) plays.push({ kind: 'play', tile, end: 'down' });
  }
  return plays.length > 0 ? plays : [mayDraw(table) ? DRAW : KNOCK];
}

function anyoneCanPlay(open: number, hands: readonly Hand[]): boolean {
  for (const hand of hands) for (const tile of hand) if (fitsBits(open, tile)) return true;
  return false;
}

function nextWithTiles(hands: readonly Hand[], seat: Seat): Seat {
  const next = seatAfter(seat, hands.length);
  return hands[next].length > 0 ? next : nextWithTiles(hands, next);
}

function isOut(options: ChainOptions, hands: readonly Hand[], seat: Seat): boolean {
  if (hands[seat].length > 0) return false;
  return (
    options.chipOut !== 'both' ||
    seatsOf(options, sideOf(options, seat)).every((partner) => hands[partner].length === 0)
  );
}

function deal<O extends ChainOptions>(
  options: O,
  previous: ChainState<O> | null,
  shuffle: Shuffle,
): Round<ChainState<O>> {
  const number = (previous?.number ?? 0) + 1;
  const { hands, stock } = dealHands(shuffle(number - 1, dominoSet(highestIn(options))), options.players, options.hand);
  const opening = openingOf(options, previous, hands);
  const scores = openingScores(options, previous);
  return {
    table: {
      options,
      number,
      turn: opening.seat,
      scores,
      opening,
      chain: null,
      drawable: drawableIn(options),
      drew: false,
      knocks: 0,
      lacks: hands.map(() => 0),
      scoresBefore: scores,
      outcome: null,
    },
    hands,
    stock,
  };
}

function play<O extends ChainOptions>(
  variant: Variant<O>,
  round: Round<ChainState<O>>,
  move: ChainMove,
): Round<ChainState<O>> {
  const { table } = round;
  const { options, number, opening, scoresBefore } = table;
  let { hands, stock } = round;
  let { scores, chain, drawable, lacks } = table;
  const seat = mover(table);
  const drew = move.kind === 'draw';
  if (move.tile) chain = chainWith(table, move.tile, move.end);
  const open = chain ? openBits(chain) : 0;

  if (move.tile) {
    hands = replaced(hands, seat, without(hands[seat], move.tile));
  } else if (drew) {
    hands = replaced(hands, seat, [...hands[seat], stock[0]]);
    stock = stock.slice(1);
    drawable--;
    // A new tile may bring back numbers that were missed before.
    lacks = replaced(lacks, seat, open);
  } else {
    lacks = replaced(lacks, seat, lacks[seat] | open);
  }

  const out = isOut(options, hands, seat);
  const points =
    (move.tile && chain ? variant.playPoints?.(table, chain, out) : drew ? 0 : variant.knockPoints?.(table)) ?? 0;
  if (points > 0) scores = scoresAfter(options, scores, sideOf(options, move.tile ? seat : seat + 1), points);

  let outcome: Outcome | null = null;
  if (!out && points > 0 && options.target !== undefined && scores[seat] >= options.target) {
    outcome = { kind: 'target', by: seat, ...NOBODY, points: 0, pips: pipsBySide(options, hands) };
  } else if (out || (drawable === 0 && !anyoneCanPlay(open, hands))) {
    const kind = out ? 'chip-out' : 'stalemate';
    const pips = pipsBySide(options, hands);
    const { winner, leader, points, bonus, wipes } = variant.outcome({ kind, table, move, seat, hands, pips });
    outcome = { kind, by: seat, winner, leader, points, bonus, wipes, pips };
    scores = wipes ? scores.map(() => 0) : scoresAfter(options, scores, winner, points);
  }

  const turn = outcome ? null : drew ? seat : nextWithTiles(hands, seat);
  const knocks = move.kind === 'knock' ? table.knocks + 1 : 0;
  return {
    table: { options, number, turn, scores, opening, chain, drawable, drew, knocks, lacks, scoresBefore, outcome },
    hands,
    stock,
  };
}

export const published = (links: readonly Link[]): [number, number][] => links.map(({ left, right }) => [left, right]);

/** One round of any game that is played on a chain of matched tiles. */
export function chainRules<O extends ChainOptions>(
  variant: Variant<O>,
): RoundRules<ChainState<O>, ChainMove, PublishedChain> {
  return {
    lowWins: false,
    set: (options) => dominoSet(highestIn(options)),
    sideOf,
    deal,
    moves,
    refusal: (table, hand, move) => refusal(table, moves(table, hand)[0], move, variant.name),
    outOfTurn(table, hand) {
      if (table.chain) return null;
      return table.opening.forced ? mustOpenWith(table, openingTile(hand)) : opensRound(table);
    },
    play: (round, move) => play(variant, round, move),
    publish: ({ chain, drawable }) => ({
      chain: published(linksOf(chain)),
      ends: chain && {
        left: chain.left,
        right: chain.right,
        ...(chain.spinner?.open && { up: chain.spinner.up, down: chain.spinner.down }),
      },
      drawable,
    }),
  };
}
