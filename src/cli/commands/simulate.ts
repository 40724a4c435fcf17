import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { readNumber } from '../../core/game/options.ts';
import { listed } from '../../core/language/english.ts';
import { isHuman, LEVELS } from '../../core/match/seats.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { grouped, jsonText, printable } from '../../core/util/text.ts';
import { runArena } from '../../node/arena/arena.ts';
import type { Plan, Stop } from '../../node/arena/batch.ts';
import { reportOf } from '../../node/arena/report.ts';
import { addTotals, emptyTotals } from '../../node/arena/standings.ts';
import { standingsText } from '../../terminal/stats/standings-text.ts';
import { addMatchFlags, addSeatFlags, botTimeoutFrom, type MatchFlags, matchFrom, seatsFrom } from '../flags.ts';
import { withExamples } from '../help.ts';
import { Progress } from '../progress.ts';
import { emit, print } from '../stdio.ts';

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
  if (named.some(isHuman))
    throw new UsageError(`simulate is for bots only: --seat must be ${listed([...LEVELS, 'exec:COMMAND'], 'or')}.`);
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
  const progress = new Progress('games');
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
  else if (!plan.records && report.games > 0) print(standingsText(plan, report));
  if (!failure) return;
  const when = `That was in game ${grouped(report.games + 1)}, on the deal with the seed ${printable(failure.seed)}`;
  throw new Failure(`${failure.message}\n${when}`);
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('let bots play many games')
    .usage('<game> [options]')
    .argument('[game]');
  addSeatFlags(addMatchFlags(command), 'a level or exec:COMMAND')
    .option('--games <count>', 'how many to play (default: 1,000)')
    .option('--jobs <count>', 'how many threads to use (default: one for each core)')
    .option('--duplicate', 'play each deal once for each distinct rotation of the seats')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--records', "print each game's record, one to a line").conflicts('json'))
    .action(simulate);
  withExamples(command, (game) => [
    [`simulate ${game} --seat medium --seat easy --duplicate`, 'a fair test'],
    [`simulate ${game} --seat "exec:python3 bot.py"`, 'your own bot'],
    [`simulate ${game} --games 5 --records`, 'the games'],
  ]);
}
