import { type Command, Option } from 'commander';
import { dailyOf } from '../../coach/daily/daily.ts';
import { readNumber } from '../../core/game/options.ts';
import type { Language } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import { checkMayLook } from '../../node/store/peeking.ts';
import { withExamples } from '../help.ts';
import type { Source, SourceFlags } from '../open-source.ts';
import { addSourceFlags, openSource } from '../open-source.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags extends SourceFlags {
  readonly at?: string;
  readonly plain?: boolean;
}

/** Throws if the position cannot be analysed. */
function checkPosition({ match, known }: Source, position: number): void {
  const seat = match.seatToMove(position);
  if (seat === null || (known && match.ending(null, position)))
    throw new Failure((known ? m.roundIsOver : m.matchIsOver)({ position }));
  if (known && !known.includes(seat)) {
    const last = match.steps.slice(0, position).findLastIndex((step) => known.includes(step.seat));
    throw new Failure(m.moverUnknown({ seat: seat + 1, last: last < 0 ? null : last }));
  }
}

async function analyse(file: string | undefined, flags: Flags): Promise<void> {
  const source = await openSource(file, flags);
  const { match } = source;
  checkMayLook(match);
  if (!match.over && dailyOf(match.notes.id)?.firstTry) throw new Failure(m.dailyHasNoHints);
  const position = readNumber(0, match.position, flags.at ?? match.position, m.atFlagInMatch);
  checkPosition(source, position);
  await (await import('../show-analysis.ts')).reportOn(match, position, flags);
}

export function addAnalyse(t: Language, program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description(t(help.analyse))
    .option('--at <moves>', t(help.analyseAtFlag))
    .option('--plain', t(help.analysePlainFlag))
    .addOption(new Option('--json', t(help.analyseJsonFlag)).conflicts('plain'))
    .action(analyse);
  withExamples(t, addSourceFlags(t, command), () => [
    ['analyse', help.analyseLast],
    ['analyse game.json --at 12', help.afterTwelveMoves],
    ['analyse club-night.txt', help.analyseSheet],
  ]);
}
