import { type Command, Option } from 'commander';
import { nothingToAnalyse } from '../../coach/review/grades.ts';
import type { Language } from '../../core/language/message.ts';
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
import { canDrawScreens, emit, print, printError, terminal } from '../stdio.ts';
import { m as help } from './help.en.ts';
import { m } from './messages.en.ts';

interface Flags extends SourceFlags {
  readonly as?: string;
  readonly plain?: boolean;
}

async function reviewMatch(file: string | undefined, flags: Flags): Promise<void> {
  const { match, known } = await openSource(file, flags);
  checkMayLook(match);
  const seat = seatFrom(flags.as, match);
  if (known && seat !== undefined && !known.includes(seat)) throw new Failure(m.cannotGrade({ seat: seat + 1 }));
  const subject = { match, seat, known };
  if (canDrawScreens() && !flags.plain && !flags.json)
    return (await import('../full-screen.tsx')).showReview(subject, preferencesFrom({}));

  if (await noteReview(match, seat)) printError(terminal.t(PEEK_NOTED));
  const [{ startReview }, { reviewText }, { reviewJson }] = await Promise.all([
    import('../../coach/review/review-matches.ts'),
    import('../../terminal/review/review-text.ts'),
    import('../../terminal/review/review-json.ts'),
  ]);
  const review = startReview(localCoach, subject);
  const progress = new Progress(m.decisions);
  const grades = [];
  for await (const grade of review.grades) progress.show(grades.push(grade), review.total);
  progress.clear();

  if (match.game.pureLuck) (flags.json ? printError : print)(nothingToAnalyse(terminal.t, match.game));
  if (flags.json) await emit(`${jsonText(reviewJson(match, grades))}\n`);
  else if (!match.game.pureLuck) print(reviewText(terminal.t, subject, grades));
}

export function addReview(t: Language, program: Command): void {
  const command = program
    .command('review')
    .description(t(help.review))
    .option('--as <seat>', t(help.reviewAsFlag))
    .option('--plain', t(help.reviewPlainFlag))
    .addOption(new Option('--json', t(help.reviewJsonFlag)).conflicts('plain'))
    .action(reviewMatch);
  withExamples(t, addSourceFlags(t, command), () => [
    ['review', help.reviewLast],
    ['review game.json --as 2', help.reviewSeat],
    ['review games.jsonl --game 7', help.reviewSimulated],
  ]);
}
