import { type Chain, extended, fits } from '../../games/block/chain.ts';
import { sideOf } from '../../games/block/options.ts';
import { blockRules, claimToOpen, lacksNumber } from '../../games/block/rules.ts';
import type { BlockMove, BlockState, BlockView } from '../../games/block/state.ts';
import { type Seat, seatAfter } from '../../games/game.ts';
import { type Hand, mover } from '../../games/rounds.ts';
import { type Domino, isDouble } from '../../tiles/domino.ts';
import { range, times } from '../../util/lists.ts';
import { counted, listed } from '../../util/text.ts';
import { countBits } from './bits.ts';
import type { Tactics } from './tactics.ts';

/** What a club player values, against a pip shed. The weights were fitted over many rounds against `easy`. */
const WORTH = {
  double: 13,
  numberKept: 1,
  endHeld: 5,
  tileFitting: 1,
  opponentShut: 9,
  opponentStuck: 3,
  partnerShut: 2,
  /** For each unseen tile that could follow. At a larger table it may be anyone's. */
  answerInADuel: 8,
  answer: 2,
};

function endsLacked(table: BlockState, seat: Seat, { left, right }: Chain): number {
  return Number(lacksNumber(table, seat, left)) + Number(lacksNumber(table, seat, right));
}

function rateHandLeft(hand: Hand, played: Domino, chain: Chain): number {
  let numbers = 0;
  let fitting = 0;
  for (const tile of hand) {
    if (tile === played) continue;
    numbers |= (1 << tile.high) | (1 << tile.low);
    if (fits(chain, tile)) fitting++;
  }
  const endsHeld = ((numbers >> chain.left) & 1) + ((numbers >> chain.right) & 1);
  return countBits(numbers) * WORTH.numberKept + endsHeld * WORTH.endHeld + fitting * WORTH.tileFitting;
}

function rateEnds(table: BlockState, chain: Chain): number {
  const { players, teams } = table.options;
  const next = seatAfter(mover(table), players);
  const shut = endsLacked(table, next, chain);
  const partnerShut = teams ? endsLacked(table, seatAfter(next, players), chain) : 0;
  return shut * WORTH.opponentShut + (shut === 2 ? WORTH.opponentStuck : 0) - partnerShut * WORTH.partnerShut;
}

/** By number: how many of the tiles that show it are neither on the table nor in the hand. */
function unseenByNumber({ options, chain }: BlockState, hand: Hand): number[] {
  const unseen = times(options.set + 1, () => options.set + 1);
  const see = ({ high, low }: Domino): void => {
    unseen[high]--;
    if (low !== high) unseen[low]--;
  };
  for (let laid = chain; laid; laid = laid.before) see(laid.tile);
  for (const tile of hand) see(tile);
  return unseen;
}

const chainAfter = ({ chain }: BlockState, { tile, end }: BlockMove): Chain | null =>
  chain && tile && end && extended(chain, tile, end);

function reason({ table, hand, handSizes }: BlockView, move: BlockMove): string {
  const { tile } = move;
  const chain = chainAfter(table, move);
  if (!tile) return 'is forced: no tile in the hand fits';
  if (!chain) return 'is forced: this tile must open the round';
  if (hand.length === 1) return 'plays the last tile in the hand';

  const side = sideOf(table.options, mover(table));
  const stuck = range(table.options.players).filter(
    (seat) => sideOf(table.options, seat) !== side && handSizes[seat] > 0 && endsLacked(table, seat, chain) === 2,
  );
  const shed = isDouble(tile) ? 'sheds a double' : `sheds ${counted(tile.pips, 'pip')}`;
  const ends = listed([...new Set([chain.left, chain.right])]);
  if (stuck.length > 0) {
    return `${shed} and leaves ${ends} open, which ${stuck.length > 1 ? 'seats' : 'seat'} ${listed(stuck.map((seat) => seat + 1))} could not match`;
  }
  const fitting = hand.filter((other) => other !== tile && fits(chain, other));
  return fitting.length === 0
    ? `${shed} and leaves ${ends} open`
    : `${shed}; ${fitting.length} of the ${hand.length - 1} left in hand would fit ${ends.replace('and', 'or')}`;
}

export const blockTactics: Tactics<BlockState, BlockMove> = {
  rules: blockRules,
  gain: (_table, { tile }) => tile?.pips ?? 0,

  judge(table, hand) {
    const unseen = unseenByNumber(table, hand);
    const answerCost = table.options.players === 2 ? WORTH.answerInADuel : WORTH.answer;
    return (move) => {
      const { tile } = move;
      const chain = chainAfter(table, move);
      if (!tile || !chain) return 0;
      const shed = tile.pips + (isDouble(tile) ? WORTH.double : 0);
      const answers = unseen[chain.left] + (chain.left === chain.right ? 0 : unseen[chain.right]);
      return shed + rateHandLeft(hand, tile, chain) + rateEnds(table, chain) - answers * answerCost;
    };
  },
  leeway: 8,

  effect: ({ chain }, { tile, end }) => `${tile?.name} ${chain?.left === chain?.right ? '' : end}`,
  openingRulesOut: (opening, tile) => opening.tile !== null && claimToOpen(tile) > claimToOpen(opening.tile),
  budget: 6_000_000,
  solvedFrom: 9,
  drawsLeft: ({ table }) => table.drawable > 0,
  swing: ({ scoring, set, players }) => (scoring === 'games' ? 1 : set * players),
  reason,
};
