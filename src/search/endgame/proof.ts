import type { HandMove, Round } from '../../core/game/rounds.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range } from '../../core/util/lists.ts';
import { leadSince, scoresAtTheDeal } from '../sampling/evaluation.ts';
import type { Evidence, HandTurn } from '../sampling/evidence.ts';
import type { Tactics } from '../tactics.ts';
import { type Allowance, within } from './allowance.ts';
import { fittingRounds, hiddenTiles } from './fitting-rounds.ts';

const POSITIONS = { deals: 10_000, proof: 20_000 };

/**
 * Proves results where tiles are hidden. A win must be forced by moves that depend only on what the mover will have
 * seen, whatever every other seat does, a partner included. A loss must follow whatever anyone does.
 */
export class Proof {
  private readonly before: readonly number[];
  /** Null if there are too many. */
  private deals: Round[] | null | undefined;

  constructor(
    private readonly turn: HandTurn,
    private readonly tactics: Tactics,
    private readonly evidence: Evidence,
  ) {
    this.before = scoresAtTheDeal(turn);
  }

  wins(move: HandMove): boolean {
    const deals = this.everyDeal();
    if (!deals) return this.goesOutAhead(move);
    return within(POSITIONS.proof, (allowance) => this.allWon(deals, () => [move], allowance)) === true;
  }

  loses(move: HandMove): boolean {
    const deals = this.everyDeal();
    return within(POSITIONS.proof, (allowance) => deals?.every((deal) => this.allLost(deal, move, allowance))) === true;
  }

  private everyDeal(): Round[] | null {
    if (this.deals === undefined)
      this.deals = within(POSITIONS.deals, (allowance) => fittingRounds(this.turn.view, this.evidence, allowance));
    return this.deals;
  }

  private lead({ table }: Round): number {
    return leadSince(this.tactics, this.before, table, this.turn.seat);
  }

  /** Going out is worth least when an opponent has the lightest tiles, so those few deals speak for them all. */
  private goesOutAhead(move: HandMove): boolean {
    const { view, seat } = this.turn;
    const { rules } = this.tactics;
    const { options, handSizes, hand, table } = view;
    if (hand.length !== 1 || !move.tile || this.tactics.evidence) return false;
    const isOpponent = (other: number): boolean => rules.sideOf(options, other) !== rules.sideOf(options, seat);
    const seats = range(options.players);
    return seats.filter(isOpponent).every((lightest) => {
      const stock = hiddenTiles(this.evidence).sort((a, b) => a.pips - b.pips);
      const hands = seats.map(() => hand);
      for (const other of new Set([lightest, ...seats.filter(isOpponent), ...seats]))
        if (other !== seat) hands[other] = stock.splice(0, handSizes[other]);
      const after = rules.play({ table, hands, stock }, move);
      return after.table.turn === null && after.hands[seat].length === 0 && this.lead(after) > 0;
    });
  }

  /** If the move draws a tile, one round for each that it could be. */
  private after(round: Round, move: HandMove, allowance: Allowance): Round[] {
    const { play } = this.tactics.rules;
    allowance.spend();
    const next = play(round, move);
    if (next.stock.length === round.stock.length) return [next];
    const place = round.stock.findIndex((tile, index) => tile !== next.stock[index]);
    const drawn = round.stock[place];
    // Of two tiles that are alike and side by side, it cannot be told which was taken.
    if (round.stock[place - 1] === drawn) allowance.giveUp();
    return [...new Set(round.stock)].map((tile) => {
      allowance.spend();
      const stock = round.stock.with(round.stock.indexOf(tile), drawn).with(place, tile);
      return play({ ...round, stock }, move);
    });
  }

  /** `rounds` look alike to the mover. After `movesIn` each, they are sorted by what the mover then sees. */
  private allWon(
    rounds: readonly Round[],
    movesIn: (round: Round) => readonly HandMove[],
    allowance: Allowance,
  ): boolean {
    const { seat } = this.turn;
    const alike = new Map<string, Round[]>();
    for (const round of rounds) {
      for (const move of movesIn(round)) {
        for (const next of this.after(round, move, allowance)) {
          if (next.table.turn === null && this.lead(next) <= 0) return false;
          if (next.table.turn === null) continue;
          const seen = `${JSON.stringify({ ...move, tile: move.tile?.id })} ${next.table.turn} ${namesOf(next.hands[seat])}`;
          if (!alike.get(seen)?.push(next)) alike.set(seen, [next]);
        }
      }
    }
    return [...alike.values()].every((group) =>
      group[0].table.turn === seat
        ? this.movesIn(group[0]).some((move) => this.allWon(group, () => [move], allowance))
        : this.allWon(group, (round) => this.movesIn(round), allowance),
    );
  }

  private allLost(round: Round, move: HandMove, allowance: Allowance): boolean {
    return this.after(round, move, allowance).every((next) =>
      next.table.turn === null
        ? this.lead(next) < 0
        : this.movesIn(next).every((reply) => this.allLost(next, reply, allowance)),
    );
  }

  private movesIn({ table, hands }: Round): readonly HandMove[] {
    return this.tactics.rules.moves(table, hands[table.turn ?? 0]);
  }
}
