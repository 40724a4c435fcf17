// These shapes are public: see docs/coach.md.

import { adviceFor, leadingRanks, winChanceOf } from '../../client/look-back/review.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { findings, isMistake } from '../../coach/review/grades.ts';
import { english } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { range } from '../../core/util/lists.ts';

/** What `analyse --json` says of each move. The `advice` must be in English, as JSON is. */
export function rankingJson(advice: Advice, ranks = range(advice.analysis.length)): object[] {
  return ranks.map((rank) => {
    const { move, winChance, points, proved, line } = advice.analysis[rank];
    return {
      move: advice.seen.game.writeMove(move),
      winChance: Number(winChance.toFixed(3)),
      points: Number(points.toFixed(2)),
      reason: advice.reasonFor(rank),
      theme: advice.themeOf(rank)?.id ?? null,
      proved,
      line: line?.map((step) => advice.seen.game.writeMove(step.move)),
    };
  });
}

/** What `review --json` prints. */
export function reviewJson(match: Match, grades: readonly Grade[]): object {
  const { game } = match;
  function entry(grade: Grade): object {
    const { position, round, seat, played, verdict, analysis, rank, lost, missed } = grade;
    const [advice, mistake] = [adviceFor(match, grade, { t: english }), isMistake(grade)];
    return {
      move: position + 1,
      round,
      seat: seat + 1,
      played: game.writeMove(played),
      verdict,
      better: mistake ? game.writeMove(analysis[0].move) : null,
      points: mistake ? Number(lost.toPrecision(2)) : 0,
      reason: mistake ? advice.compare(rank) : null,
      theme: verdict === 'fine' ? null : (advice.themeOf(rank)?.id ?? null),
      proved: analysis[rank].proved,
      missed: missed && english(missed),
      winChance: Number(winChanceOf(grade).toFixed(3)),
      lost: Number(lost.toFixed(2)),
      moves: rankingJson(advice, leadingRanks(advice, rank)),
    };
  }
  return {
    game: game.id,
    pureLuck: game.pureLuck,
    mistakes: findings(grades).filter(isMistake).map(entry),
    decisions: grades.map(entry),
  };
}
