import { type Command, Option } from 'commander';
import { decisionsOf, nothingToJudge, seatsToReview } from '../../bots/review.ts';
import { strategyOf } from '../../catalogue.ts';
import { reviewThread } from '../../room/bot-thread.ts';
import { checkMayLook, noteReview, PEEK_NOTED } from '../../store/peeking.ts';
import { reviewJson, reviewText } from '../../ui/text/review.ts';
import { jsonText } from '../../util/text.ts';
import { withExamples } from '../help.ts';
import { openMatch, seatFrom } from '../open-match.ts';
import { Progress } from '../progress.ts';
import { canDrawTable, emit, print, printError } from '../stdio.ts';

interface Flags {
  readonly as?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

async function reviewMatch(file: string | undefined, flags: Flags): Promise<void> {
  const { match } = await openMatch(file, 'any');
  checkMayLook(match);
  const seat = seatFrom(flags.as, match);
  if (canDrawTable() && !flags.plain && !flags.json)
    return (await import('../full-screen.tsx')).showReview(match, seat);

  if (noteReview(match, seat)) printError(PEEK_NOTED);
  const decisions = decisionsOf(match, seatsToReview(match, seat), strategyOf(match.game).adviser);
  const progress = new Progress('decisions');
  const grades = [];
  for await (const grade of reviewThread.review(match, decisions)) progress.show(grades.push(grade), decisions.length);
  progress.clear();

  if (match.game.pureLuck) (flags.json ? printError : print)(nothingToJudge(match.game));
  if (flags.json) await emit(`${jsonText(reviewJson(match, grades))}\n`);
  else if (!match.game.pureLuck) print(reviewText(match, grades));
}

export function addReview(program: Command): void {
  const command = program
    .command('review')
    .description('grade the decisions in a saved match')
    .argument('[file]', "a record, or a saved match's id (default: the latest match)")
    .option('--as <seat>', 'grade this seat (default: the humans, or everyone if there are none)')
    .option('--plain', 'print the review as text')
    .addOption(new Option('--json', 'print every grade as JSON').conflicts('plain'))
    .action(reviewMatch);
  withExamples(command, () => [
    ['review', 'see the costliest mistakes of your last match'],
    ['review game.json --as 2', 'grade seat 2'],
  ]);
}
