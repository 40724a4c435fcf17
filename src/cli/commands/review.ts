import { type Command, Option } from 'commander';
import { nothingToJudge } from '../../bots/hint.ts';
import { decisionsOf, review, seatsToReview } from '../../bots/review.ts';
import { canDrawTable } from '../../ui/terminal/abilities.ts';
import { emit, say, warn } from '../../ui/terminal/output.ts';
import { Progress } from '../../ui/terminal/progress.ts';
import { reviewJson, reviewText } from '../../ui/text/review.ts';
import { jsonText } from '../../util/text.ts';
import { withExamples } from '../help.ts';
import { openMatch, seatFrom } from '../open-match.ts';

interface Flags {
  readonly as?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

async function reviewMatch(file: string | undefined, flags: Flags): Promise<void> {
  const { match } = await openMatch(file, 'any');
  const seat = seatFrom(flags.as, match);
  if (canDrawTable() && !flags.plain && !flags.json)
    return (await import('../../ui/entrances.tsx')).showReview(match, seat);

  const decisions = decisionsOf(match, seatsToReview(match, seat));
  const progress = new Progress('decisions');
  const grades = [];
  for await (const grade of review(match, decisions)) progress.show(grades.push(grade), decisions.length);
  progress.clear();

  if (match.game.pureLuck) (flags.json ? warn : say)(nothingToJudge(match.game));
  if (flags.json) await emit(`${jsonText(reviewJson(match, grades))}\n`);
  else if (!match.game.pureLuck) say(reviewText(match, grades));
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
