import { eachAlone, opponentOf, type Seat } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import {
  dealHands,
  type Hand,
  mover,
  openingScores,
  type PublicState,
  type RoundRules,
  type RoundView,
} from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import { replaced, without } from '../../core/util/lists.ts';
import { m as shared } from '../shared/messages.en.ts';
import { m } from './messages.en.ts';

export type KargulOptions = Options & { readonly first: number; readonly rounds: number };

/** `home` is the half on the mover's side of the fence. */
export type KargulPlay = { readonly kind: 'play'; readonly tile: Domino; readonly home: number };
export type KargulMove = KargulPlay | { readonly kind: 'pass'; readonly tile: null };

/** The last tile of the fence, standing after the ones before it. Adding a tile copies nothing. */
export interface Post {
  /** The number on each seat's side. */
  readonly halves: readonly [number, number];
  readonly before: Post | null;
}

export interface KargulState extends PublicState {
  readonly options: KargulOptions;
  readonly fence: Post | null;
}

export type KargulView = RoundView<KargulState>;

export const PASS: KargulMove = { kind: 'pass', tile: null };
export const HAND_SIZE = 11;

export const farHalf = ({ tile, home }: KargulPlay): number => otherHalf(tile, home);

export const postsOf = (fence: Post | null): Post[] => (fence ? [...postsOf(fence.before), fence] : []);

export function postFor(table: KargulState, play: KargulPlay): Post {
  const far = farHalf(play);
  return { halves: table.turn === 0 ? [play.home, far] : [far, play.home], before: table.fence };
}

/** A half is free when it repeats the number before it on the same side. */
export const isCharged = ({ halves, before }: Post, seat: Seat): boolean => halves[seat] !== before?.halves[seat];

export const charge = (post: Post, seat: Seat): number => (isCharged(post, seat) ? post.halves[seat] : 0);

export const follows = ({ halves }: Post, tile: Domino): boolean => shows(tile, halves[0]) || shows(tile, halves[1]);

function canPlay(fence: Post, hand: Hand): boolean {
  for (const tile of hand) if (follows(fence, tile)) return true;
  return false;
}

function moves(table: KargulState, hand: Hand): KargulMove[] {
  const seat = mover(table);
  const { fence } = table;
  const near = fence?.halves[seat];
  const far = fence?.halves[opponentOf(seat)];
  const plays: KargulMove[] = [];
  for (const tile of hand) {
    const { high, low } = tile;
    if (!fence || high === near || low === far) plays.push({ kind: 'play', tile, home: high });
    if (!isDouble(tile) && (!fence || low === near || high === far)) plays.push({ kind: 'play', tile, home: low });
  }
  return plays.length > 0 ? plays : [PASS];
}

function nextTurn(fence: Post, hands: readonly Hand[], seat: Seat): Seat | null {
  const other = opponentOf(seat);
  if (!canPlay(fence, hands[other]) && !canPlay(fence, hands[seat])) return null;
  return hands[other].length > 0 ? other : seat;
}

export const kargulRules: RoundRules<KargulState, KargulMove, { readonly fence: readonly Post['halves'][] }> = {
  lowWins: true,
  set: () => DOUBLE_SIX,
  sideOf: eachAlone,
  moves,

  deal(options, previous, shuffle) {
    const number = (previous?.number ?? 0) + 1;
    const turn = (options.first + number) % 2;
    return {
      table: { options, number, turn, scores: openingScores(options, previous), fence: null },
      ...dealHands(shuffle(number - 1, DOUBLE_SIX), 2, HAND_SIZE),
    };
  },

  refusal(table, hand, move) {
    if (move.kind === 'pass') {
      const { tile } = moves(table, hand)[0];
      return tile && { code: 'must-play', message: shared.mustPlay({ tile: tile.name }) };
    }
    const post = postFor(table, move);
    if (!table.fence || !isCharged(post, 0) || !isCharged(post, 1)) return null;
    const seat = mover(table);
    const { halves } = table.fence;
    return {
      code: 'no-match',
      message: m.noMatch({
        halves: `${move.home}/${farHalf(move)}`,
        home: halves[seat],
        far: halves[opponentOf(seat)],
      }),
    };
  },

  play({ table, hands, stock }, move) {
    const { options, number, scores } = table;
    const seat = mover(table);
    if (move.kind === 'pass') {
      return { table: { options, number, turn: opponentOf(seat), scores, fence: table.fence }, hands, stock };
    }
    const fence = postFor(table, move);
    const handsAfter = replaced(hands, seat, without(hands[seat], move.tile));
    return {
      table: {
        options,
        number,
        turn: nextTurn(fence, handsAfter, seat),
        scores: [scores[0] + charge(fence, 0), scores[1] + charge(fence, 1)],
        fence,
      },
      hands: handsAfter,
      stock,
    };
  },

  publish: ({ fence }) => ({ fence: postsOf(fence).map((post) => post.halves) }),
};
