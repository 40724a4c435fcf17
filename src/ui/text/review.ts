import { explained, findings, type Grade } from '../../bots/review.ts';
import type { Match } from '../../match/match.ts';
import { sum } from '../../util/lists.ts';
import { capitalised, counted } from '../../util/text.ts';
import { Names } from './names.ts';

const rounded = (points: number): number => Number(points.toPrecision(2));

export function reviewSummary(grades: readonly Grade[]): string {
  if (grades.length === 0) return 'There were no real decisions to grade.';
  const count = (verdict: Grade['verdict']): number => grades.filter((grade) => grade.verdict === verdict).length;
  const lost = rounded(sum(grades.map(({ better }) => better?.points ?? 0)));
  const mistakes = counted(count('mistake'), 'mistake') + (lost > 0 ? ` worth about ${counted(lost, 'point')}` : '');
  return `${counted(grades.length, 'decision')}: ${count('best')} best, ${count('fine')} too close to call, ${mistakes}.`;
}

/** Where a decision was made, and what was played. */
export function gradeHeading({ game, seats }: Match, { round, position, seat, played }: Grade): string {
  return `Round ${round}, move ${position + 1}, ${new Names(seats).of(seat)}: ${game.writeMove(played)}`;
}

export function gradeCost({ verdict, better }: Grade): string {
  if (better) return `cost about ${counted(rounded(better.points), 'point')}`;
  return verdict === 'best' ? 'best' : 'too close to call';
}

export function gradeAdvice({ game }: Match, { better, missed }: Grade): string {
  const advice = better ? [`Better: ${explained(game, better)}`] : [];
  return [...advice, ...(missed ? [`${capitalised(missed)}.`] : [])].join(' ');
}

export function reviewText(match: Match, grades: readonly Grade[]): string[] {
  const found = findings(grades).flatMap((grade, index) => [
    '',
    `${index + 1}. ${gradeHeading(match, grade)} (${gradeCost(grade)})`,
    `   ${gradeAdvice(match, grade)}`,
  ]);
  const see =
    found.length > 0 ? ['', 'In a terminal, and without --plain, the review shows each one on the table.'] : [];
  return [reviewSummary(grades), ...found, ...see];
}

/** What `review --json` prints: see docs/bots.md. */
export function reviewJson({ game }: Match, grades: readonly Grade[]): object {
  const entry = ({ position, round, seat, played, verdict, better, missed }: Grade): object => ({
    move: position + 1,
    round,
    seat: seat + 1,
    played: game.writeMove(played),
    verdict,
    better: better && game.writeMove(better.move),
    points: better ? rounded(better.points) : 0,
    reason: better?.reason ?? null,
    missed,
  });
  return {
    game: game.id,
    pureLuck: game.pureLuck,
    mistakes: findings(grades)
      .filter(({ better }) => better)
      .map(entry),
    decisions: grades.map(entry),
  };
}
