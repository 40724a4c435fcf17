import { Lineup, playToEnd } from '../bots/lineup.ts';
import type { Game } from '../games/game.ts';
import { gameNamed } from '../games/index.ts';
import type { Options } from '../games/options.ts';
import { Match } from '../match/match.ts';
import { recordOf } from '../match/record.ts';
import { fillSeats, type Who } from '../match/seats.ts';
import { range, times } from '../util/lists.ts';
import { jsonText } from '../util/text.ts';
import { countResult, emptyTotals, type Totals } from './standings.ts';

/** Plain data, so that it can be sent to a worker thread. */
export interface Plan {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  /** One for each seat. */
  readonly entrants: readonly Who[];
  readonly duplicate: boolean;
  readonly records: boolean;
  readonly botTimeout: number;
}

export interface Batch {
  readonly totals: Totals;
  /** One line for each game, if the plan asks for records. */
  readonly records: string;
  readonly milliseconds: number;
}

/** V8 keeps the text of plainly converted numbers in long-lived memory, which a million deals would swell. */
const dealSeed = ({ seed }: Plan, deal: number): string => `${seed}-${(deal + 1).toFixed()}`;

/** Plays batches, one after another. A game depends only on the plan and its own number. */
export class Job {
  private readonly lineup: Lineup;
  private readonly game: Game;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(private readonly plan: Plan) {
    this.game = gameNamed(plan.game);
    this.lineup = new Lineup(this.game, plan.entrants, plan.botTimeout, (text) => process.stderr.write(text));
  }

  get pids(): number[] {
    return this.lineup.pids;
  }

  /** Plays games `first` to `first + count - 1`, counted from 0. */
  play(first: number, count: number): Promise<Batch> {
    const batch = this.previous.then(() => this.playNow(first, count));
    this.previous = batch;
    return batch;
  }

  stop(): Promise<void> {
    return this.lineup.stop();
  }

  private async playNow(first: number, count: number): Promise<Batch> {
    const { game, plan } = this;
    const { options, entrants } = plan;
    const started = performance.now();
    const rotations = times(plan.duplicate ? options.players : 1, (shift) => {
      const entrantAt = range(options.players).map((seat) => (seat + options.players - shift) % options.players);
      const named = entrantAt.map((entrant) => entrants[entrant]);
      const movers = entrantAt.map((entrant) => this.lineup.movers[entrant]);
      return { entrantAt, movers, seats: fillSeats(named, options.players) };
    });

    const totals = emptyTotals(options.players);
    let records = '';
    for (let index = first; index < first + count; index++) {
      const { entrantAt, movers, seats } = rotations[index % rotations.length];
      const match = new Match({ game, options, seats, seed: dealSeed(plan, Math.floor(index / rotations.length)) });
      await playToEnd(match, movers);
      countResult(totals, match, entrantAt);
      if (plan.records) records += `${jsonText(recordOf(match))}\n`;
    }
    return { totals, records, milliseconds: performance.now() - started };
  }
}
