import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Hand, RoundRules } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble } from '../../core/tiles/domino.ts';
import { times } from '../../core/util/lists.ts';
import { countBits, handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { Chain } from './chain.ts';
import { fitsBits, openBits } from './chain.ts';
import { chainEffect } from './effect.ts';
import { claimToOpen } from './opening.ts';
import type { ChainOptions } from './options.ts';
import { highestIn, inPairs } from './options.ts';
import type { ChainMove, ChainState } from './state.ts';
import { chainWith, lacksNumber } from './state.ts';

/** What a club player values in a tile laid on a chain. Each game's were fitted over many rounds against `easy`. */
export interface ChainWeights {
  readonly pip: number;
  readonly double: number;
  readonly numberKept: number;
  readonly endHeld: number;
  readonly tileFitting: number;
  readonly opponentShut: number;
  readonly opponentStuck: number;
  readonly partnerShut: number;
  /** Against each unseen tile that could follow. At a larger table it may be anyone's. */
  readonly answerInADuel: number;
  readonly answer: number;
}

/** How many of the open ends a seat has shown that it cannot match. */
function endsLacked(table: ChainState, seat: Seat, chain: Chain): number {
  const ends = Number(lacksNumber(table, seat, chain.left)) + Number(lacksNumber(table, seat, chain.right));
  const { spinner } = chain;
  if (!spinner?.open) return ends;
  return (ends + Number(lacksNumber(table, seat, spinner.up)) + Number(lacksNumber(table, seat, spinner.down))) / 2;
}

function rateHandLeft(worth: ChainWeights, hand: Hand, played: Domino, chain: Chain): number {
  const open = openBits(chain);
  let numbers = 0;
  let fitting = 0;
  for (const tile of hand) {
    if (tile === played) continue;
    numbers |= (1 << tile.high) | (1 << tile.low);
    if (fitsBits(open, tile)) fitting++;
  }
  const endsHeld = ((numbers >> chain.left) & 1) + ((numbers >> chain.right) & 1);
  return countBits(numbers) * worth.numberKept + endsHeld * worth.endHeld + fitting * worth.tileFitting;
}

function rateEnds(worth: ChainWeights, table: ChainState, chain: Chain): number {
  const { options } = table;
  const next = seatAfter(mover(table), options.players);
  const shut = endsLacked(table, next, chain);
  const partnerShut = inPairs(options) ? endsLacked(table, seatAfter(next, options.players), chain) : 0;
  return shut * worth.opponentShut + (shut === 2 ? worth.opponentStuck : 0) - partnerShut * worth.partnerShut;
}

/** By number: a bit for the other half of each tile that shows it, and is neither on the table nor in the hand. */
export function unseenByNumber({ options, chain }: ChainState, hand: Hand): number[] {
  const numbers = highestIn(options) + 1;
  const unseen = times(numbers, () => (1 << numbers) - 1);
  const see = ({ high, low }: Domino): void => {
    unseen[high] &= ~(1 << low);
    unseen[low] &= ~(1 << high);
  };
  for (let laid = chain; laid; laid = laid.before) see(laid.tile);
  for (const tile of hand) see(tile);
  return unseen;
}

/** Rates laying a tile by what it sheds, what it keeps, and who could follow it. */
export function ratePlay(
  worth: ChainWeights,
  table: ChainState,
  hand: Hand,
  unseen: readonly number[],
  chain: Chain,
): number {
  const { tile, left, right } = chain;
  const shed = tile.pips * worth.pip + (isDouble(tile) ? worth.double : 0);
  const answers = countBits(unseen[left]) + (left === right ? 0 : countBits(unseen[right]));
  const answerCost = table.options.players === 2 ? worth.answerInADuel : worth.answer;
  return shed + rateHandLeft(worth, hand, tile, chain) + rateEnds(worth, table, chain) - answers * answerCost;
}

/** The tactics of a game in which only the end of a round scores. The games that count the ends build on this. */
export function chainTactics<O extends ChainOptions>(
  rules: RoundRules<ChainState<O>, ChainMove>,
  worth: ChainWeights,
): Omit<Tactics<ChainState<O>, ChainMove>, 'swing'> {
  return {
    rules,
    gain: (_table, { tile }) => tile?.pips ?? 0,

    heuristic(table, hand) {
      const unseen = unseenByNumber(table, hand);
      return ({ tile, end }) => (tile ? ratePlay(worth, table, hand, unseen, chainWith(table, tile, end)) : 0);
    },
    leeway: 8,

    effect: chainEffect,
    rulesOut: ({ before: { chain, opening }, move }, _seat, tile) =>
      chain === null && opening.forced && move.tile !== null && claimToOpen(tile) > claimToOpen(move.tile),
    budget: 6_000_000,
    solvedFrom: 9,
    positionKey: ({ table: { chain, drew, knocks, scores }, hands }) =>
      `${chain?.left} ${chain?.right} ${drew} ${knocks} ${scores} ${handsKey(hands)}`,
    isBlocked: ({ table }) => table.outcome?.kind === 'stalemate',
    drawsLeft: ({ table }) => table.drawable > 0,
  };
}
