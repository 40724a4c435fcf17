import { type Command, Option } from 'commander';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import { Failure } from '../../core/util/errors.ts';
import { jsonText } from '../../core/util/text.ts';
import { localCoach } from '../../node/local-coach.ts';
import { checkMayLook, noteReview, PEEK_NOTED } from '../../node/store/peeking.ts';
import { withExamples } from '../help.ts';
import { seatFrom } from '../open-match.ts';
import type { SourceFlags } from '../open-source.ts';
import { addSourceFlags, openSource } from '../open-source.ts';
import { preferencesFrom } from '../preferences.ts';
import { Progress } from '../progress.ts';
import { canDrawScreens, emit, print, printError } from '../stdio.ts';

interface Flags extends SourceFlags {
  readonly as?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

async function reviewMatch(file: string | undefined, flags: Flags): Promise<void> {
  const { match, known } = await openSource(file, flags);
  checkMayLook(match);
  const seat = seatFrom(flags.as, match);
  if (known && seat !== undefined && !known.includes(seat))
    throw new Failure(`the hand of seat ${seat + 1} is unknown, so its moves cannot be graded.`);
  const subject = { match, seat, known };
  if (canDrawScreens() && !flags.plain && !flags.json)
    return (await import('../full-screen.tsx')).showReview(subject, preferencesFrom({}));

  if (await noteReview(match, seat)) printError(PEEK_NOTED);
  const [{ startReview }, { reviewText }, { reviewJson }] = await Promise.all([
    import('../../coach/review/review-matches.ts'),
    import('../../terminal/review/review-text.ts'),
    import('../../terminal/review/review-json.ts'),
  ]);
  const review = startReview(localCoach, subject);
  const progress = new Progress('decisions');
  const grades = [];
  for await (const grade of review.grades) progress.show(grades.push(grade), review.total);
  progress.clear();

  if (match.game.pureLuck) (flags.json ? printError : print)(nothingToAnalyse(match.game));
  if (flags.json) await emit(`${jsonText(reviewJson(match, grades))}\n`);
  else if (!match.game.pureLuck) print(reviewText(subject, grades));
}

export function addReview(program: Command): void {
  const command = program
    .command('review')
    .description('grade the decisions in a saved match')
    .option('--as <seat>', 'grade this seat (default: the humans, or everyone if there are none)')
    .option('--plain', 'print the review as text')
    .addOption(new Option('--json', 'print every grade as JSON').conflicts('plain'))
    .action(reviewMatch);
  withExamples(addSourceFlags(command), () => [
    ['review', 'see the costliest mistakes of your last match'],
    ['review game.json --as 2', 'grade seat 2'],
    ['review games.jsonl --game 7', 'one of those from simulate --records'],
  ]);
}
