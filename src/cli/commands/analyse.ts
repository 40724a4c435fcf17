import { type Command, Option } from 'commander';
import { dailyOf } from '../../coach/daily/daily.ts';
import { readNumber } from '../../core/game/options.ts';
import { Failure } from '../../core/util/errors.ts';
import { checkMayLook } from '../../node/store/peeking.ts';
import { withExamples } from '../help.ts';
import type { Source, SourceFlags } from '../open-source.ts';
import { addSourceFlags, openSource } from '../open-source.ts';

interface Flags extends SourceFlags {
  readonly at?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Throws if the position cannot be analysed. */
function checkPosition({ match, known }: Source, position: number): void {
  const seat = match.seatToMove(position);
  const earlier = 'Name an earlier position with --at.';
  if (seat === null || (known && match.ending(null, position)))
    throw new Failure(
      `the ${known ? 'round' : 'match'} is over after move ${position}, so nobody is to move. ${earlier}`,
    );
  if (known && !known.includes(seat)) {
    const last = match.steps.slice(0, position).findLastIndex((step) => known.includes(step.seat));
    const fix =
      last < 0
        ? 'Go on typing the moves until a known seat is to move.'
        : `For the last turn of a known seat, add --at ${last}.`;
    throw new Failure(`seat ${seat + 1} is to move, and its hand is unknown. ${fix}`);
  }
}

async function analyse(file: string | undefined, flags: Flags): Promise<void> {
  const source = await openSource(file, flags);
  const { match } = source;
  checkMayLook(match);
  if (!match.over && dailyOf(match.notes.id)?.firstTry)
    throw new Failure('that is your first try at a daily deal, which has no hints. Finish it first.');
  const position = readNumber(0, match.position, flags.at ?? match.position, 'in this match, --at');
  checkPosition(source, position);
  await (await import('../show-analysis.ts')).reportOn(match, position, flags);
}

export function addAnalyse(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('rank the moves in one position')
    .option('--at <moves>', 'the position after this many moves (default: all of them)')
    .option('--plain', 'print the analysis as text')
    .addOption(new Option('--json', 'print it as JSON').conflicts('plain'))
    .action(analyse);
  withExamples(addSourceFlags(command), () => [
    ['analyse', 'where your last match stands'],
    ['analyse game.json --at 12', 'the position after 12 moves'],
    ['analyse club-night.txt', 'a round from a real table, typed as a sheet'],
  ]);
}
