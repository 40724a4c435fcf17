import type { Command } from 'commander';
import { perspectiveOf } from '../../match/perspective.ts';
import { isHosted } from '../../match/seats.ts';
import { changeSeats } from '../../match/setup.ts';
import { checkSeats } from '../../ui/text/command.ts';
import { UsageError } from '../../util/errors.ts';
import { addTableFlags, preferencesFrom, seatsFrom, type TableFlags } from '../flags.ts';
import { withExamples } from '../help.ts';
import { openMatch } from '../open-match.ts';
import { playHere } from '../play-here.ts';
import { print, terminal } from '../stdio.ts';

async function resume(file: string | undefined, flags: TableFlags): Promise<void> {
  const preferences = preferencesFrom(flags);
  const named = seatsFrom(flags);
  const { match, path } = await openMatch(file, 'unfinished');

  if (match.over) {
    const narrator = new (await import('../../ui/narration/narrator.ts')).Narrator(
      perspectiveOf(match, null),
      terminal,
    );
    return print([`That match is already over. ${narrator.verdict()} Scores: ${narrator.scores(match.position)}.`]);
  }
  changeSeats(match, named);
  if (isHosted(match.seats)) {
    throw new UsageError(
      'that match has guests. Go on with it by: dominoes host --resume, or give their seats to others with --seat.',
    );
  }
  checkSeats(match.seats);
  await playHere(match, { preferences, plain: flags.plain, file: path });
}

export function addResume(program: Command): void {
  const command = program
    .command('resume')
    .description('go on with a saved match')
    .argument('[file]', "a record, or a saved match's id (default: the latest unfinished match)");
  withExamples(addTableFlags(command).action(resume), () => [
    ['resume', 'go on with your last match'],
    ['resume game.json', 'or with the one in a file'],
    ['resume --seat human --seat hard', 'change who plays'],
  ]);
}
