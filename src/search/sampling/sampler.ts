import type { Seat } from '../../core/game/game.ts';
import type { Hand, Round } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { shuffleInPlace } from '../../core/tiles/shuffle.ts';
import { range, sum } from '../../core/util/lists.ts';
import { fraction, pickAny } from '../pick.ts';
import type { Tactics } from '../tactics.ts';
import type { Evidence, HandObservation, HandTurn } from './evidence.ts';
import { fittingDeal } from './fitting-deal.ts';
import { chancesOf, STYLES, type Style } from './styles.ts';
import type { Work } from './work.ts';

/** One way that things could be: the hidden tiles, and how each seat plays. */
export interface Determinization {
  readonly round: Round;
  readonly styles: readonly Style[];
}

/** Older moves say little more, and would make long rounds slow. */
const MOVES_REMEMBERED = 10;
const SWAPS_A_TILE_TO_SETTLE = 3;
const SWAPS_BETWEEN_WORLDS = 6;
/** As a share of a decision's work, so that huge hands cannot spend it all on settling. */
const LONGEST_BURN_IN = 1 / 10;

/**
 * Samples determinizations about as often as they are likely, given the moves that the other seats chose. It starts from any
 * deal that fits the evidence and keeps swapping two hidden tiles; a swap that makes those moves less likely is taken
 * back with a chance to match (the Metropolis method).
 */
export class Sampler {
  private readonly deal: Domino[];
  /** By seat: its places, and the moves in which it laid a tile or made a call. */
  private readonly placesOf: readonly (readonly number[])[];
  private readonly choicesOf: readonly (readonly number[])[];
  private readonly inHands: readonly number[];
  /** By seat and style: how likely the seat's moves were, in the deal as it stands. */
  private readonly likelihoods: number[][];

  constructor(
    private readonly turn: HandTurn,
    private readonly tactics: Tactics,
    private readonly evidence: Evidence,
    private readonly work: Work,
  ) {
    const { places, history } = evidence;
    const seats = range(turn.view.options.players);
    this.deal = fittingDeal(evidence, turn.rng);
    this.placesOf = seats.map((seat) => range(places.length).filter((place) => places[place].seat === seat));
    this.inHands = this.placesOf.flat();
    const isChoice = ({ move, view }: HandObservation): boolean =>
      move.tile !== null || tactics.rules.wantsATile?.(view.table) === false;
    this.choicesOf = seats.map((seat) =>
      range(history.length)
        .filter((step) => seat !== turn.seat && history[step].seat === seat && isChoice(history[step]))
        .slice(-(tactics.movesRemembered ?? MOVES_REMEMBERED)),
    );
    this.likelihoods = seats.map((seat) => this.likelihoodsFor(seat));
    this.mix(places.length * SWAPS_A_TILE_TO_SETTLE);
  }

  next(): Determinization {
    const { view, seat: self, rng } = this.turn;
    const { places, history } = this.evidence;
    this.mix(SWAPS_BETWEEN_WORLDS);
    this.work.deal(places.length);
    const hands = this.placesOf.map((_, seat) => (seat === self ? view.hand : this.handAt(seat, history.length)));
    const stock = shuffleInPlace(this.deal.slice(places.length - view.stockSize), rng);
    const styles = this.likelihoods.map((chances, seat) => (seat === self ? 'club' : this.drawStyle(chances)));
    return { round: { table: view.table, hands, stock }, styles };
  }

  private drawStyle(chances: readonly number[]): Style {
    let rest = fraction(this.turn.rng) * sum(chances);
    for (const [index, style] of STYLES.entries()) {
      rest -= chances[index];
      if (rest < 0) return style;
    }
    return 'free';
  }

  private handAt(seat: Seat, step: number): Hand {
    const { places, laidAt } = this.evidence;
    const hand: Domino[] = [];
    for (const place of this.placesOf[seat]) {
      const tile = this.deal[place];
      if (places[place].since <= step && laidAt[tile.id] >= step) hand.push(tile);
    }
    return hand;
  }

  private likelihoodsFor(seat: Seat): number[] {
    const likelihoods = STYLES.map(() => 1);
    for (const step of this.choicesOf[seat]) {
      const { view, move } = this.evidence.history[step];
      const hand = this.handAt(seat, step);
      const moves = this.tactics.rules.moves(view.table, hand);
      this.work.consider(hand, moves);
      if (moves.length === 1) continue;
      this.work.consider(hand, moves);
      const chances = chancesOf(this.tactics, view.table, hand, moves, move);
      for (const [style, chance] of chances.entries()) likelihoods[style] = likelihoods[style] * chance;
    }
    return likelihoods;
  }

  private mix(swaps: number): void {
    const { places } = this.evidence;
    const { rng } = this.turn;
    if (this.inHands.length === 0) return;
    const limit = this.work.done + this.tactics.budget * LONGEST_BURN_IN;
    for (let tried = 0; tried < swaps && this.work.done < limit; tried++)
      this.trySwap(pickAny(this.inHands, rng), rng(places.length));
  }

  private trySwap(here: number, there: number): void {
    const { deal, likelihoods } = this;
    const [a, b] = [this.evidence.places[here], this.evidence.places[there]];
    const [tileA, tileB] = [deal[here], deal[there]];
    if (!a.allows[tileB.id] || !b.allows[tileA.id] || (a.seat === b.seat && a.since === b.since)) return;

    [deal[here], deal[there]] = [tileB, tileA];
    const seats = (a.seat === b.seat ? [a.seat] : [a.seat, b.seat]).filter((seat) => seat !== null);
    const updated = seats.map((seat) => this.likelihoodsFor(seat));
    const ratio = seats.reduce((odds, seat, index) => (odds * sum(updated[index])) / sum(likelihoods[seat]), 1);
    if (ratio >= 1 || fraction(this.turn.rng) < ratio) {
      for (const [index, seat] of seats.entries()) likelihoods[seat] = updated[index];
    } else {
      [deal[here], deal[there]] = [tileA, tileB];
    }
  }
}
