import type { Message } from '../language/message.ts';
import type { Someone } from '../language/person.ts';
import type { Domino } from '../tiles/domino.ts';
import type { Shuffle } from '../tiles/shuffle.ts';
import { namesOf } from '../tiles/tile.ts';
import { allBest, range, times } from '../util/lists.ts';
import type { Game, Move, Pile, Refusal, Seat, View } from './game.ts';
import { refusalAbout } from './game.ts';
import { m } from './messages.en.ts';
import type { Options } from './options.ts';

/** The part of a round that everyone can see. */
export interface PublicState {
  readonly options: Options;
  /** The round's number, counted from 1. */
  readonly number: number;
  /** Null once the round is over. */
  readonly turn: Seat | null;
  readonly scores: readonly number[];
  /** Set by a round that ends the match for a reason of its own. */
  readonly isLast?: true;
}

/** All of a round that its scoring may depend on, besides the tiles. A score pad knows this much too. */
export interface Standing<O extends Options = Options> extends Pick<PublicState, 'number' | 'scores'> {
  readonly options: O;
}

export type Hand = readonly Domino[];

export interface Round<T extends PublicState = PublicState> {
  readonly table: T;
  readonly hands: readonly Hand[];
  /** The undealt tiles, next to be drawn first. */
  readonly stock: readonly Domino[];
}

/** A move lays one tile from the hand, or none. */
export interface HandMove extends Move {
  readonly tile: Domino | null;
}

/**
 * One round of a game played from hidden hands of dominoes. What a seat may do depends only on the table and its own
 * hand, so a bot can run these same rules on hands that it imagines.
 */
export interface RoundRules<
  T extends PublicState = PublicState,
  M extends HandMove = HandMove,
  P extends object = object,
> {
  readonly lowWins: boolean;
  /** The tiles that a round is played with. */
  set(options: T['options'], round: number): readonly Domino[];
  sideOf(options: T['options'], seat: Seat): number;
  deal(options: T['options'], previous: T | null, shuffle: Shuffle): Round<T>;
  moves(table: T, hand: Hand): readonly M[];
  /** The move's tile is known to be in the hand. */
  refusal(table: T, hand: Hand, move: M): Refusal | null;
  /** The rule that gives this seat the turn, where that explains a tile from another hand better than its absence. */
  outOfTurn?(table: T, hand: Hand): Refusal | null;
  play(round: Round<T>, move: M): Round<T>;
  /** Whether a tile is to be laid now. Left out, one always is, and a seat that lays none is stuck. */
  wantsATile?(table: T): boolean;
  /** What is hidden, where that is not the hands and one boneyard. */
  concealed?(round: Round<T>): readonly Pile[];
  /** The game's own part of what outside bots receive. */
  publish(table: T): P;
}

export interface RoundView<T extends PublicState = PublicState> extends View<T['options']> {
  readonly hand: Hand;
  readonly table: T;
  readonly handSizes: readonly number[];
  readonly stockSize: number;
}

export interface Rounds<T extends PublicState> {
  readonly current: Round<T>;
  readonly ended: Round<T> | null;
}

/** What outside bots receive in every game of hands. */
export interface PublishedRound {
  readonly round: number;
  readonly hand: readonly string[];
  readonly handSizes: readonly number[];
  readonly undealt: number;
}

export type RoundGame<T extends PublicState, M extends HandMove, P extends object = object> = Game<
  T['options'],
  Rounds<T>,
  M,
  RoundView<T>,
  PublishedRound & P
>;

type Metadata =
  | 'tilesInPlay'
  | 'aliases'
  | 'cut'
  | 'highestTarget'
  | 'shortRounds'
  | 'unit'
  | 'playedOnChain'
  | 'id'
  | 'name'
  | 'blurb'
  | 'options'
  | 'settle'
  | 'notation'
  | 'parseMove'
  | 'writeMove';

/** Seat 1 takes its whole hand from the front, then seat 2, and so on. */
export function dealHands(tiles: readonly Domino[], players: number, size: number): Omit<Round, 'table'> {
  return {
    hands: times(players, (seat) => tiles.slice(seat * size, (seat + 1) * size)),
    stock: tiles.slice(players * size),
  };
}

export const openingScores = (options: Options, previous: PublicState | null): readonly number[] =>
  previous?.scores ?? times(options.players, () => 0);

/** The seat on turn, in a round that is known not to be over. */
export function mover(table: PublicState): Seat {
  if (table.turn === null) throw new RangeError('the round is over');
  return table.turn;
}

/** Whether the seat on turn, with this hand, should lay a tile and cannot. */
export const isStuck = (rules: RoundRules, table: PublicState, hand: Hand): boolean =>
  rules.wantsATile?.(table) !== false && rules.moves(table, hand).every(({ tile }) => tile === null);

export const reachesTarget = ({ target }: Options, scores: readonly number[]): boolean =>
  target !== undefined && scores.some((score) => score >= target);

/** Whether the match stops with this finished round. */
export function endsMatch({ options, number, scores, isLast }: Omit<PublicState, 'turn'>): boolean {
  return isLast || number === options.rounds || reachesTarget(options, scores);
}

/** The seats that are level on the best score. */
export const leadersIn = (scores: readonly number[], lowWins: boolean): Seat[] =>
  allBest(range(scores.length), (seat) => scores[seat] * (lowWins ? -1 : 1));

export function viewOf<T extends PublicState>({ table, hands, stock }: Round<T>, seat: Seat | null): RoundView<T> {
  return {
    seat,
    options: table.options,
    round: table.number,
    turn: table.turn,
    scores: table.scores,
    hand: seat === null ? [] : hands[seat],
    table,
    handSizes: hands.map((hand) => hand.length),
    stockSize: stock.length,
  };
}

/** Makes a whole game from the rules of one round, by dealing again until the match is over. */
export function playedInRounds<T extends PublicState, M extends HandMove, P extends object, const Id extends string>(
  rules: RoundRules<T, M, P>,
  metadata: NoInfer<Pick<RoundGame<T, M>, Metadata>> & { readonly id: Id },
): RoundGame<T, M, P> & { readonly id: Id } {
  return {
    ...metadata,
    pureLuck: false,
    lowWins: rules.lowWins,
    sideOf: rules.sideOf,
    tilesInShuffle: (options, index) => rules.set(options, metadata.cut ? index : index + 1),

    start: (options, shuffle) => ({ current: rules.deal(options, null, shuffle), ended: null }),
    turn: ({ current }) => current.table.turn,
    legal: ({ current: { table, hands } }) => (table.turn === null ? [] : rules.moves(table, hands[table.turn])),

    refusal({ current: { table, hands } }, move) {
      const hand = hands[mover(table)];
      if (move.tile === null || hand.includes(move.tile)) return rules.refusal(table, hand, move);
      const [first] = rules.moves(table, hand);
      const [tile, isStuckToo] = [move.tile.name, isStuck(rules, table, hand)];
      const why = (who: Someone): Message =>
        isStuckToo ? m.notHeldAndStuck({ tile, who, move: metadata.writeMove(first) }) : m.notHeld({ tile, who });
      return rules.outOfTurn?.(table, hand) ?? refusalAbout(mover(table), 'not-held', why);
    },

    apply({ current, ended }, move, shuffle) {
      const round = rules.play(current, move);
      const { table } = round;
      if (table.turn !== null) return { current: round, ended };
      return { current: endsMatch(table) ? round : rules.deal(table.options, table, shuffle), ended: round };
    },

    winners: ({ current: { table } }) => leadersIn(table.scores, rules.lowWins),

    view: ({ current }, seat) => viewOf(current, seat),
    ending: ({ ended }, seat) => ended && { view: viewOf(ended, seat), hands: ended.hands },
    concealed: ({ current }) =>
      rules.concealed?.(current) ?? [
        ...current.hands.map((tiles, owner) => ({ owner, tiles, inHand: true })),
        { owner: null, tiles: current.stock },
      ],
    publish: ({ round, hand, handSizes, stockSize, table }) => ({
      round,
      hand: namesOf(hand),
      handSizes,
      undealt: stockSize,
      ...rules.publish(table),
    }),
  };
}
