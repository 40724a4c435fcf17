import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { countBits } from '../../search/bits.ts';
import { trickWith } from './rules.ts';
import type { FortyTwoState, Trick } from './state.ts';
import { isVoid, pairOf, partnerOf, SEATS } from './state.ts';
import type { Suit, Trumps } from './suits.ts';
import { countOf, isTrump, NELLO, powerOf, rankIn, suitLed } from './suits.ts';
import { countAmong, type Suits, suitsUnder, unseenBy } from './tactics-suit-bits.ts';
/** What a club player values in a tile, in points. The weights were fitted over many rounds of self-play. */
export const TRICK_WEIGHTS = {
  /** What a trick is worth besides its points, and the share of its suit's unseen count that is expected to fall in it. */
  trick: 3.5,
  countToFall: 0.6,
  /** For a lead. A trump is idle once the other side has none. */
  countLed: -0.5,
  winnerLed: 2.6,
  drawTrumps: 11,
  idleTrumpLead: -12,
  defendersTrumpLead: -7.5,
  partnersTrumpLead: -1,
  /** For a tile that is kept back from a trick. */
  trumpKept: 3.6,
  topTrumpKept: 6.8,
  winnerKept: 1.9,
  rank: 0.2,
  biddersOff: -1,
};

/** `base` to the power of the number of bits. With `**`, this would be a fifth of a playout's time. */
function toThe(base: number, bits: number): number {
  let power = 1;
  for (let rest = bits; rest !== 0; rest &= rest - 1) power *= base;
  return power;
}

/** One seat's reading of the tiles that it has not seen. */
export class TrickReading {
  readonly suits: Suits;
  readonly unseen: number;
  private readonly seat: Seat;

  constructor(
    private readonly table: FortyTwoState,
    private readonly trumps: Trumps,
    private readonly hand: Hand,
  ) {
    this.suits = suitsUnder(trumps);
    this.unseen = unseenBy(table.played, hand);
    this.seat = mover(table);
  }

  /** Whether nothing unseen outranks a tile in the suit that it would lead. */
  isWinner(tile: Domino): boolean {
    return (this.suits.above(suitLed(this.trumps, tile), tile) & this.unseen) === 0;
  }

  get opponentsMayTrump(): boolean {
    const { table, seat, trumps } = this;
    const areOut = isVoid(table, (seat + 1) % SEATS, trumps) && isVoid(table, (seat + 3) % SEATS, trumps);
    return (this.suits.trumps & this.unseen) !== 0 && !areOut;
  }

  /** That the mover's side takes a trick, as it stands once the mover has played. */
  chanceOfTaking({ suit, winner, plays }: Trick): number {
    const left = SEATS - plays.length;
    const beats = (after: number): number =>
      after > left ? 0 : this.chanceOfBeating((this.seat + after) % SEATS, suit, winner.tile);
    const survives = (1 - beats(1)) * (1 - beats(3));
    const partner = beats(2);
    return pairOf(winner.seat) === pairOf(this.seat)
      ? survives + (1 - survives) * partner * 0.5
      : partner * (0.5 + survives / 2);
  }

  rate(tile: Domino): number {
    const { table, trumps, suits, unseen } = this;
    const worth = TRICK_WEIGHTS;
    const trick = trickWith(table, trumps, tile);
    const toFall = trick.plays.length < SEATS ? countAmong(suits.following[trick.suit] & unseen) : 0;
    const stake = trick.points + worth.trick + worth.countToFall * toFall;
    const now = (2 * this.chanceOfTaking(trick) - 1) * stake;
    return now + (table.trick ? -this.worthKeeping(tile) : this.rateLead(tile));
  }

  private rateLead(tile: Domino): number {
    const { table, trumps, seat } = this;
    const worth = TRICK_WEIGHTS;
    const bidder = table.contract?.seat ?? seat;
    const rating = worth.countLed * countOf(tile) + (this.isWinner(tile) ? worth.winnerLed : 0);
    if (!isTrump(trumps, tile)) return rating;
    if (!this.opponentsMayTrump) return rating + worth.idleTrumpLead;
    return (
      rating +
      (seat === bidder
        ? worth.drawTrumps
        : seat === partnerOf(bidder)
          ? worth.partnersTrumpLead
          : worth.defendersTrumpLead)
    );
  }

  private worthKeeping(tile: Domino): number {
    const { table, trumps, seat } = this;
    const worth = TRICK_WEIGHTS;
    const [suit, isWinner] = [suitLed(trumps, tile), this.isWinner(tile)];
    const rank = worth.rank * rankIn(suit, tile);
    if (suit === trumps) return rank + worth.trumpKept + (isWinner ? worth.topTrumpKept : 0);
    return rank + (isWinner ? worth.winnerKept : table.contract?.seat === seat ? worth.biddersOff : 0);
  }

  private chanceOfBeating(seat: Seat, suit: Suit, tile: Domino): number {
    const { table, suits, trumps } = this;
    let possible = this.unseen;
    for (let each = 0; table.voids[seat] >> each; each++)
      if (isVoid(table, seat, each)) possible &= ~suits.following[each];
    const lacksOne = 1 - Math.min(1, this.hand.length / (countBits(possible) || 1));

    const beating = suits.beating[suit][tile.id] & possible;
    const holdsOneOf = (bits: number): number => 1 - toThe(lacksOne, bits);
    if (suit === trumps) return holdsOneOf(beating);
    const isOut = 1 - holdsOneOf(suits.following[suit] & possible);
    return holdsOneOf(beating & ~suits.trumps) + isOut * holdsOneOf(beating & suits.trumps);
  }
}

/** The bidder sheds the highest tile that is safe. The others stay under the bidder while that one may take the trick. */
export function rateInNello(table: FortyTwoState, tile: Domino): number {
  const { seat, trick } = { seat: mover(table), trick: trickWith(table, NELLO, tile) };
  const bidder = table.contract?.seat ?? seat;
  const height = tile.low + tile.high / 10;
  const power = powerOf(NELLO, trick.suit, tile);
  if (!table.trick) return -2 * power - (isVoid(table, bidder, trick.suit) ? 20 : 0);
  if (seat === bidder) return trick.winner.seat === seat ? -20 - power : height;
  if (trick.winner.seat === bidder) return 20 + height;
  return trick.plays.some((played) => played.seat === bidder) || trick.winner.seat !== seat ? height : -power;
}
