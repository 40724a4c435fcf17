import type { Seat } from '../../core/game/game.ts';
import { leadOf } from '../../core/game/game.ts';
import type { Hand, HandMove, Round } from '../../core/game/rounds.ts';
import { endsMatch, isStuck } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { sum } from '../../core/util/lists.ts';
import { leadSince } from '../sampling/evaluation.ts';
import type { HandTurn } from '../sampling/evidence.ts';
import type { Plan } from '../sampling/plans.ts';
import { playPlan } from '../sampling/plans.ts';
import type { Determinization } from '../sampling/sampler.ts';
import { moveInStyle } from '../sampling/styles.ts';
import type { Tactics } from '../tactics.ts';

/** How a seat's next turn goes. */
export interface NextTurn {
  /** How often the round lasts until that turn. `stuck` and `points` are averages over just those deals. */
  readonly comes: number;
  /** How often it begins with no tile to lay. */
  readonly stuck: number;
  readonly points: number;
}

/** What followed a move, on average over the imagined deals. The coach's reasons are made of these. */
export interface Forecast {
  /** What the move scores, and what the rest of the same turn does. A move that ends the round counts in neither. */
  readonly now: number;
  readonly followUp: number;
  /** The name of the tile in hand that begins most of the mover's scoring in the rest of this turn, and in the next. */
  readonly scorers: { readonly followUp: string | null; readonly next: string | null };
  /** How often the move ends the round, and how often it reaches the target. */
  readonly ends: number;
  readonly reaches: number;
  /** How often the match ends with this round, and the mover's side wins it, or loses it. */
  readonly matchWon: number;
  readonly matchLost: number;
  /** By seat. */
  readonly next: readonly NextTurn[];
  /** By seat: what it scores from now until the playout stops. */
  readonly gains: readonly number[];
  /** By seat: how often it has no tiles when the round ends. */
  readonly out: readonly number[];
  /** How often the round ends in a block, and the mover's side wins it, or does not. */
  readonly blocksWon: number;
  readonly blocksLost: number;
  /** In the mover's hand at the end. */
  readonly pipsLeft: number;
}

/** A seat's moves in one turn: the tile that it began with, and what they scored. */
interface Run {
  readonly tile: Domino | null;
  readonly points: number;
}

/** Which tiles a seat's points come from. */
class Scorers {
  private readonly points = new Map<Domino | null, number>();

  add({ tile, points }: Run): void {
    this.points.set(tile, (this.points.get(tile) ?? 0) + Math.max(0, points));
  }

  chiefIn(hand: Hand): string | null {
    const all = sum([...this.points.values()]);
    return hand.find((tile) => (this.points.get(tile) ?? 0) > all / 2)?.name ?? null;
  }
}

/** Adds up what follows one move, in deal after deal. */
export class Forecaster {
  private deals = 0;
  private readonly totals = { now: 0, followUp: 0, ends: 0, reaches: 0, blocksWon: 0, blocksLost: 0, pipsLeft: 0 };
  private readonly matches = { won: 0, lost: 0 };
  private readonly scorers = { followUp: new Scorers(), next: new Scorers() };
  private readonly seats: { comes: number; stuck: number; points: number; out: number; gains: number }[];

  constructor(
    private readonly tactics: Tactics,
    private readonly turn: HandTurn,
    private readonly plan: Plan,
  ) {
    this.seats = turn.view.scores.map(() => ({ comes: 0, stuck: 0, points: 0, out: 0, gains: 0 }));
  }

  add(sample: Determinization, ending: Round, won: boolean): void {
    const { totals, seats } = this;
    this.deals++;
    this.goRound(sample);
    for (const [seat, hand] of ending.hands.entries()) {
      seats[seat].out += Number(hand.length === 0);
      seats[seat].gains += ending.table.scores[seat] - this.turn.view.scores[seat];
    }
    totals.pipsLeft += pipsIn(ending.hands[this.turn.seat]);
    if (ending.table.turn === null && this.tactics.isBlocked?.(ending)) totals[won ? 'blocksWon' : 'blocksLost']++;
    const { table } = ending;
    if (table.turn !== null || !endsMatch(table)) return;
    const lead = leadOf(this.tactics.rules, table.options, table.scores, this.turn.seat);
    if (lead !== 0) this.matches[lead > 0 ? 'won' : 'lost']++;
  }

  get forecast(): Forecast {
    const { totals, seats, deals, scorers } = this;
    const { hand } = this.turn.view;
    return {
      now: totals.now / deals,
      followUp: totals.followUp / deals,
      scorers: { followUp: scorers.followUp.chiefIn(hand), next: scorers.next.chiefIn(hand) },
      ends: totals.ends / deals,
      reaches: totals.reaches / deals,
      matchWon: this.matches.won / deals,
      matchLost: this.matches.lost / deals,
      next: seats.map(({ comes, stuck, points }) => ({
        comes: comes / deals,
        stuck: stuck / (comes || 1),
        points: points / (comes || 1),
      })),
      gains: seats.map(({ gains }) => gains / deals),
      out: seats.map(({ out }) => out / deals),
      blocksWon: totals.blocksWon / deals,
      blocksLost: totals.blocksLost / deals,
      pipsLeft: totals.pipsLeft / deals,
    };
  }

  /** Plays the move, and then once round the table, to the end of the mover's next turn. */
  private goRound({ round: start, styles }: Determinization): void {
    const { tactics, totals, turn, scorers } = this;
    let round = start;
    const play = (seat: Seat, move: HandMove): number => {
      const { scores } = round.table;
      round = tactics.rules.play(round, move);
      return round.table.turn === null ? 0 : leadSince(tactics, scores, round.table, seat);
    };
    const choose = (seat: Seat): HandMove => {
      const [{ table }, hand] = [round, round.hands[seat]];
      const moves = tactics.rules.moves(table, hand);
      return moves.length > 1 ? moveInStyle(tactics, styles[seat], table, hand, moves, turn.rng) : moves[0];
    };
    const playTurn = (seat: Seat): Run => {
      const run = { tile: null as Domino | null, points: 0 };
      while (round.table.turn === seat) {
        const move = choose(seat);
        run.tile ??= move.tile;
        run.points += play(seat, move);
      }
      return run;
    };

    const [first, ...rest] = this.plan;
    totals.now += play(turn.seat, first);
    totals.ends += Number(round.table.turn === null);
    totals.reaches += Number(round.table.scores[turn.seat] >= (turn.view.options.target ?? Number.POSITIVE_INFINITY));
    const { scores } = round.table;
    if (round.table.turn === turn.seat) round = playPlan(tactics, start, this.plan);
    const planned = round.table.turn === null ? 0 : leadSince(tactics, scores, round.table, turn.seat);
    const unplanned = playTurn(turn.seat);
    const followUp = { tile: rest.at(0)?.tile ?? unplanned.tile, points: planned + unplanned.points };
    totals.followUp += followUp.points;
    scorers.followUp.add(followUp);

    const hasMoved = new Set<Seat>();
    for (let seat = round.table.turn; seat !== null && !hasMoved.has(seat); seat = round.table.turn) {
      const next = this.seats[seat];
      hasMoved.add(seat);
      next.comes++;
      next.stuck += Number(isStuck(tactics.rules, round.table, round.hands[seat]));
      const run = playTurn(seat);
      next.points += run.points;
      if (seat === turn.seat) scorers.next.add(run);
    }
  }
}
