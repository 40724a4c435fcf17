import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { HandMove, Table } from '../../games/rounds.ts';
import { diceFor } from '../../match/dice.ts';
import type { Tactics } from '../tactics/tactics.ts';
import { type Evidence, gatherEvidence, type HandTurn } from './evidence.ts';
import { Imagination } from './imagination.ts';
import { Playout } from './playout.ts';
import { prospects } from './prospects.ts';
import { Work } from './work.ts';

/** One move for each different effect, the club player's favourites first. */
function candidates({ view, legal }: HandTurn, tactics: Tactics): HandMove[] {
  const judge = tactics.judge(view.table, view.hand);
  const byEffect = new Map(legal.toReversed().map((move) => [tactics.effect(view.table, move), move]));
  return [...byEffect.values()].reverse().sort((a, b) => judge(b) - judge(a));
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
    this.playout = new Playout(
      tactics,
      turn.seat,
      this.work,
      turn.view.stockSize > (globalThis as any).P.stock ? (globalThis as any).P.H : 999,
    );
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

  /** Races the moves: after each batch the weakest drop out, and the rest share more work. */
  async bestMove(): Promise<HandMove> {
    const P = (globalThis as any).P;
    const judge = this.tactics.judge(this.turn.view.table, this.turn.view.hand);
    let field = candidates(this.turn, this.tactics).map((move) => ({
      move,
      total: (judge(move) * P.prior) / this.tactics.leeway,
    }));
    const entrants = field.length;
    for (let batch = 1; batch <= P.batches && field.length > 1; batch++) {
      const racing = field;
      await this.batch(
        racing.map(({ move }) => move),
        P.budget / P.batches,
        (endings) => {
          for (const [index, entry] of racing.entries()) {
            entry.total += prospects(this.tactics, endings[index], this.turn.seat);
          }
        },
      );
      const places = Math.max(2, Math.ceil(entrants ** (1 - batch / P.batches)));
      field = racing.toSorted((a, b) => b.total - a.total).slice(0, places);
    }
    return field[0].move;
  }
}
