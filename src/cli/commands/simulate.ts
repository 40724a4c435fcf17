import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
import { isHuman, LEVELS } from '../../core/match/seats.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { jsonText, printable } from '../../core/util/text.ts';
import { runArena } from '../../node/arena/arena.ts';
import type { Plan, Stop } from '../../node/arena/batch.ts';
import { reportOf } from '../../node/arena/report.ts';
import { addTotals, emptyTotals } from '../../node/arena/standings.ts';
import { standingsText } from '../../terminal/stats/standings-text.ts';
import { addMatchFlags, addSeatFlags, botTimeoutFrom, type MatchFlags, matchFrom, seatsFrom } from '../flags.ts';
import { withExamples } from '../help.ts';
import { Progress } from '../progress.ts';
import { emit, print, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags extends MatchFlags {
  readonly games?: string;
  readonly jobs?: string;
  readonly duplicate?: boolean;
  readonly json?: boolean;
  readonly records?: boolean;
}

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

function planFrom(name: string | undefined, flags: Flags): Plan {
  const named = seatsFrom(flags);
  if (named.some(isHuman)) throw new UsageError(m.botsOnly({ allowed: [...LEVELS, 'exec:COMMAND'] }));
  const { game, options, seed, level } = matchFrom(name, flags, named);
  return {
    game: game.id,
    options,
    seed,
    entrants: times(options.players, (seat) => named[seat] ?? { player: level }),
    duplicate: flags.duplicate ?? false,
    records: flags.records ?? false,
    botTimeout: botTimeoutFrom(flags),
  };
}

async function simulate(name: string | undefined, flags: Flags): Promise<void> {
  const plan = planFrom(name, flags);
  const games = readNumber(1, MOST_GAMES, flags.games ?? 1000, '--games');
  const jobs = readNumber(1, MOST_JOBS, flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS), '--jobs');

  const totals = emptyTotals(plan.entrants.length);
  const progress = new Progress(m.games);
  let failure: Stop | undefined;
  try {
    for await (const batch of runArena(plan, games, jobs)) {
      addTotals(totals, batch.totals);
      if (plan.records && process.stdout.isTTY) progress.clear();
      if (plan.records) await emit(batch.records);
      progress.show(totals.games, games);
      failure = batch.failure;
    }
  } finally {
    progress.clear();
  }

  const report = reportOf(plan, totals, failure);
  if (flags.json) await emit(`${jsonText(report)}\n`);
  else if (!plan.records && report.games > 0) print(standingsText(terminal.t, plan, report));
  if (!failure) return;
  throw new Failure(m.runStopped({ fault: failure.reason, game: report.games + 1, seed: printable(failure.seed) }));
}

export function addSimulate(t: Language, program: Command): void {
  const command = program
    .command('simulate')
    .description(t(help.simulate))
    .usage('<game> [options]')
    .argument('[game]');
  addSeatFlags(t, addMatchFlags(t, command), help.simulateSeatFlag)
    .option('--games <count>', t(help.simulateGamesFlag))
    .option('--jobs <count>', t(help.simulateJobsFlag))
    .option('--duplicate', t(help.simulateDuplicateFlag))
    .option('--json', t(help.simulateJsonFlag))
    .addOption(new Option('--records', t(help.simulateRecordsFlag)).conflicts('json'))
    .action(simulate);
  withExamples(t, command, (game) => [
    [`simulate ${game} --seat medium --seat easy --duplicate`, help.simulateFairly],
    [`simulate ${game} --seat "exec:python3 bot.py"`, help.simulateOwnBot],
    [`simulate ${game} --games 5 --records`, help.simulateRecorded],
  ]);
}
