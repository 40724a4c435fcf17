import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { HandMove, Table } from '../../games/rounds.ts';
import { diceFor } from '../../match/dice.ts';
import type { Tactics } from '../tactics/tactics.ts';
import { type Evidence, gatherEvidence, type HandTurn } from './evidence.ts';
import { Imagination } from './imagination.ts';
import { Playout } from './playout.ts';
import { prospects } from './prospects.ts';
import { Work } from './work.ts';

const BATCHES = 6;

/** One move for each different effect. */
function candidates({ view, legal }: HandTurn, tactics: Tactics): HandMove[] {
  const effects = legal.map((move) => tactics.effect(view.table, move));
  return legal.filter((_, index) => effects.indexOf(effects[index]) === index);
}

export class Search {
  private readonly work = new Work();
  private readonly evidence: Evidence;
  private readonly playout: Playout;

  constructor(
    private readonly turn: HandTurn,
    private readonly tactics: Tactics,
  ) {
    this.evidence = gatherEvidence(turn, tactics);
    const horizon = tactics.horizon?.(turn.view) ?? Number.POSITIVE_INFINITY;
    this.playout = new Playout(tactics, turn.seat, this.work, horizon);
  }

  /**
   * Spends `budget` on a fresh run of worlds. In each it plays out all the `moves` with the same dice, so that luck
   * cancels between them, and reports how the round ended. Afterwards it lets the keyboard be read.
   */
  async batch(moves: readonly HandMove[], budget: number, report: (endings: Table[]) => void): Promise<void> {
    const limit = this.work.done + budget;
    const imagination = new Imagination(this.turn, this.tactics, this.evidence, this.work);
    do {
      const world = imagination.next();
      const luck = this.turn.dice(2 ** 30);
      report(moves.map((move) => this.playout.run(world, move, diceFor(luck, 0, 0))));
    } while (this.work.done < limit);
    await letOthersRun();
  }

  /**
   * Races the moves: after each batch the weakest drop out, and the rest share more work. The club player's ratings
   * are a head start, which decides only where the worlds cannot.
   */
  async bestMove(): Promise<HandMove> {
    const { turn, tactics } = this;
    const judge = tactics.judge(turn.view.table, turn.view.hand);
    const entrants = candidates(turn, tactics).map((move) => ({ move, total: judge(move) / tactics.leeway }));
    let field = entrants;

    for (let batch = 1; batch <= BATCHES && field.length > 1; batch++) {
      const moves = field.map(({ move }) => move);
      await this.batch(moves, tactics.budget / BATCHES, (endings) => {
        for (const [index, entry] of field.entries()) entry.total += prospects(tactics, endings[index], turn.seat);
      });
      const places = Math.max(2, Math.ceil(entrants.length ** (1 - batch / BATCHES)));
      field = field.toSorted((a, b) => b.total - a.total).slice(0, places);
    }
    return field[0].move;
  }
}
