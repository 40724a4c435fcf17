import type { Game } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { Match } from '../../core/match/match.ts';
import type { Who } from '../../core/match/seats.ts';
import { Failure } from '../../core/util/errors.ts';
import { jsonText } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { strategyOf } from '../../games/strategies.ts';
import { ownRecordOf } from '../../records/record.ts';
import { searches } from '../../search/levels.ts';
import { type Mover, moverFor, moversFor, playToEnd } from '../../search/movers.ts';
import { OutsideBots } from '../outside-bots/outside-bots.ts';
import { seatingsOf } from './seatings.ts';
import type { EntrantTotals, Played } from './standings.ts';
import { countDeal, emptyTotals, type Totals } from './standings.ts';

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

/** Why a run ended early, and on which deal. */
export interface Stop {
  readonly reason: Message;
  readonly seed: string;
}

export interface Batch {
  readonly totals: Totals;
  /** One line for each game, if the plan asks for records. */
  readonly records: string;
  readonly milliseconds: number;
  /** If a bot failed, the totals and records are of the games before that. */
  readonly failure?: Stop;
}

/** V8 keeps the text of plainly converted numbers in long-lived memory, which a million deals would swell. */
const dealSeed = ({ seed }: Plan, deal: number): string => `${seed}-${(deal + 1).toFixed()}`;

/** Reading the clock would cost the quick bots more than their moves do, so only the slow ones are timed. */
function timed(mover: Mover, totals: EntrantTotals): Mover {
  return async (match) => {
    const started = performance.now();
    const move = await mover(match);
    const taken = performance.now() - started;
    totals.timedMoves++;
    totals.milliseconds += taken;
    totals.longest = Math.max(totals.longest, taken);
    return move;
  };
}

/** Plays batches, one after another. A game depends only on the plan and its own number. */
export class Job {
  private readonly outside: OutsideBots;
  private readonly movers: readonly (Mover | null)[];
  private readonly game: Game;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly plan: Plan,
    onBotStderr: (text: string) => void,
  ) {
    this.game = gameNamed(plan.game);
    this.outside = new OutsideBots(plan.botTimeout, onBotStderr);
    this.movers = moversFor(plan.entrants, (level) => moverFor(strategyOf(this.game), level), this.outside.start);
  }

  get pids(): number[] {
    return this.outside.pids;
  }

  /** Plays games `first` to `first + count - 1`, counted from 0. `first` begins a deal. */
  play(first: number, count: number): Promise<Batch> {
    const batch = this.previous.then(() => this.playNow(first, count));
    this.previous = batch;
    return batch;
  }

  stop(): Promise<void> {
    return this.outside.stop();
  }

  private async playNow(first: number, count: number): Promise<Batch> {
    const { game, plan } = this;
    const { options, entrants } = plan;
    const started = performance.now();
    const totals = emptyTotals(options.players);
    const movers = this.movers.map((mover, entrant) =>
      mover && (entrants[entrant].command || searches(game, entrants[entrant].player))
        ? timed(mover, totals.entrants[entrant])
        : mover,
    );
    const seatings = seatingsOf(entrants, plan.duplicate).map((seating) => ({
      ...seating,
      movers: seating.entrantAt.map((entrant) => movers[entrant]),
    }));

    let records = '';
    let failure: Stop | undefined;
    for (let done = 0; done < count && !failure; done += seatings.length) {
      const seed = dealSeed(plan, (first + done) / seatings.length);
      const played: Played[] = [];
      try {
        for (const { entrantAt, movers, seats } of seatings.slice(0, count - done)) {
          const match = new Match({ game, options, seats, seed });
          await playToEnd(match, movers);
          played.push([match, entrantAt]);
          if (plan.records) records += `${jsonText(ownRecordOf(match))}\n`;
        }
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        failure = { reason: error.reason, seed };
      }
      countDeal(totals, played);
    }
    return { totals, records, failure, milliseconds: performance.now() - started };
  }
}
