import type { HandMove, Round } from '../../core/game/rounds.ts';
import { rngFor } from '../../core/match/move-rng.ts';
import { OpenEndgame } from '../endgame/open-endgame.ts';
import type { Tactics } from '../tactics.ts';
import { evaluate } from './evaluation.ts';
import type { Evidence, HandTurn } from './evidence.ts';
import { gatherEvidence } from './gather-evidence.ts';
import type { Plan } from './plans.ts';
import { plansAfter } from './plans.ts';
import { Playout } from './playout.ts';
import type { Determinization } from './sampler.ts';
import { Sampler } from './sampler.ts';
import type { Style } from './styles.ts';
import { Work } from './work.ts';

const BATCHES = 6;
const PLAN_BATCHES = 4;

/** One move for each different effect. */
export function candidates({ view, legal }: HandTurn, tactics: Tactics): HandMove[] {
  const effects = legal.map((move) => tactics.effect(view.table, move));
  return legal.filter((_, index) => effects.indexOf(effects[index]) === index);
}

export class Search {
  private readonly work: Work;
  readonly evidence: Evidence;
  readonly playout: Playout;
  readonly budget: number;

  constructor(
    private readonly turn: HandTurn,
    private readonly tactics: Tactics,
    /** How everyone is taken to play from here on. Left out, their moves so far decide. */
    private readonly style?: Style,
  ) {
    this.work = new Work(tactics.effortOf);
    this.budget = tactics.budget * (tactics.importance?.(turn.view.table) ?? 1);
    this.evidence = gatherEvidence(turn.view, turn.history(), tactics);
    const horizon = tactics.horizon?.(turn.view) ?? Number.POSITIVE_INFINITY;
    this.playout = new Playout(tactics, turn.seat, this.work, horizon);
  }

  /**
   * Spends `budget` on a fresh run of determinizations. In each it plays out all the `plans` with the same random numbers, so that luck
   * cancels between them, and reports how the round ended.
   */
  batch(plans: readonly Plan[], budget: number, report: (endings: Round[], sample: Determinization) => void): void {
    const limit = this.work.done + budget;
    const sampler = new Sampler(this.turn, this.tactics, this.evidence, this.work);
    do {
      const { round, styles } = sampler.next();
      const sample = { round, styles: styles.map((likely) => this.style ?? likely) };
      const luck = this.turn.rng(2 ** 30);
      report(
        plans.map((plan) => this.playout.run(sample, plan, rngFor(luck, 0, 0))),
        sample,
      );
    } while (this.work.done < limit);
  }

  /**
   * Successive halving: after each batch the weakest moves drop out, and the rest share more work. The heuristic's
   * ratings are a prior, which decides only where the playouts are level.
   */
  bestMove(): HandMove {
    const { turn, tactics } = this;
    const solved = OpenEndgame.of(turn, tactics, this.evidence)?.bestMove();
    if (solved) return solved;
    const heuristic = tactics.heuristic(turn.view.table, turn.view.hand);
    const entrants = candidates(turn, tactics).map((move) => ({ move, total: heuristic(move) / tactics.leeway }));
    let field = entrants;

    for (let batch = 1; batch <= BATCHES && field.length > 1; batch++) {
      const plans = field.map(({ move }) => [move]);
      this.batch(plans, this.budget / BATCHES, (endings) => {
        for (const [index, entry] of field.entries()) entry.total += evaluate(tactics, endings[index].table, turn.seat);
      });
      const places = Math.max(2, Math.ceil(entrants.length ** (1 - batch / BATCHES)));
      field = field.toSorted((a, b) => b.total - a.total).slice(0, places);
    }
    return field[0].move;
  }

  /** The best way to go on with the turn after `first`, by successive halving too. */
  bestPlan(first: HandMove, budget: number): Plan {
    const { turn, tactics } = this;
    if (!tactics.isPlanned) return [first];
    const { round } = new Sampler(turn, tactics, this.evidence, this.work).next();
    const entrants = plansAfter(tactics, round, first).map((plan) => ({ plan, total: 0 }));
    let field = entrants;
    for (let batch = 0; batch < PLAN_BATCHES && field.length > 1; batch++) {
      this.batch(
        field.map(({ plan }) => plan),
        budget / PLAN_BATCHES,
        (endings) => {
          for (const [index, entry] of field.entries())
            entry.total += evaluate(tactics, endings[index].table, turn.seat);
        },
      );
      field = field.toSorted((a, b) => b.total - a.total).slice(0, Math.max(2, Math.ceil(field.length / 2)));
    }
    return field[0].plan;
  }
}
