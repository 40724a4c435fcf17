import { type Advice, adviceOn } from '../../coach/advice/advice.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { isMistake } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { leadOf, unitOf } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { type NameStyle, Names } from '../../core/match/names.ts';
import type { RoundPlayed } from '../../core/match/rounds-played.ts';
import { roundsOf } from '../../core/match/rounds-played.ts';
import { range, sum } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { roughly } from '../../games/shared/contrast.ts';
import { winShare } from '../../search/sampling/evaluation.ts';
import { m } from './messages.en.ts';

/** The rounds whose results may be shown. */
export const resultsIn = ({ match, known }: ReviewSubject): RoundPlayed[] =>
  known && known.length < match.options.players ? [] : roundsOf(match);

export const winChanceOf = ({ analysis, rank }: Grade): number => analysis[rank].winChance;

export function reviewSummary(t: Language, match: Match, grades: readonly Grade[]): string {
  if (grades.length === 0) return t(m.noDecisions);
  const count = (verdict: Grade['verdict']): number => grades.filter((grade) => grade.verdict === verdict).length;
  const lost = sum(grades.filter(isMistake).map((grade) => grade.lost));
  return t(
    m.summary({
      decisions: grades.length,
      best: count('best'),
      fine: count('fine'),
      mistakes: count('mistake'),
      lost: lost > 0 ? roughly(lost) : null,
      unit: unitOf(match),
    }),
  );
}

/** As players count: every seat's moves, from the round's deal. */
const placeOf = (match: Match, { round, position }: Grade): { round: number; move: number } => ({
  round,
  move: position - match.roundStart(position) + 1,
});

export const roundAndMove = (t: Language, match: Match, grade: Grade): string => t(m.place(placeOf(match, grade)));

/** Where a decision was made, and what was played. */
export function gradeHeading(
  t: Language,
  match: Match,
  grade: Grade,
  played = match.game.writeMove(grade.played),
): string {
  return t(m.decision({ ...placeOf(match, grade), name: new Names(match.seats, { t }).of(grade.seat), played }));
}

export function gradeCost(t: Language, match: Match, grade: Grade): string {
  const points = roughly(grade.lost);
  if (isMistake(grade)) return t(points > 0 ? m.cost({ points, unit: unitOf(match) }) : m.costChances);
  return t(grade.verdict === 'best' ? m.best : m.tooClose);
}

/** `best` is what the best move is called. */
export function gradeAdvice(
  t: Language,
  advice: Advice,
  grade: Grade,
  best = advice.seen.game.writeMove(grade.analysis[0].move),
): string {
  const { verdict, rank, missed } = grade;
  const judged = isMistake(grade)
    ? `${t(m.better({ move: best }))} ${advice.compare(rank)}`
    : verdict === 'best'
      ? advice.reasonFor(rank)
      : t(m.firstChoice({ move: best }));
  return missed && !advice.themeOf(rank) ? `${judged} ${capitalised(t(missed))}.` : judged;
}

export const adviceFor = (match: Match, { position, analysis }: Grade, style: NameStyle): Advice =>
  adviceOn(match, position, analysis, style);

/** How many of an analysis's moves count as the leading ones. */
export const LEADING = 3;

export const leadingRanks = ({ analysis }: Advice, played = 0): number[] =>
  range(analysis.length).filter((rank) => rank < LEADING || rank === played);

/** The decisions of one side in one round, and its share of that round's win: 0, a half or 1, if the result may be shown. */
export function roundChances(
  subject: ReviewSubject,
  grades: readonly Grade[],
  { round, seat }: Grade,
): { readonly shown: Grade[]; readonly share: number | undefined } {
  const { game, options } = subject.match;
  const shown = grades.filter(
    (each) => each.round === round && game.sideOf(options, each.seat) === game.sideOf(options, seat),
  );
  const gains = resultsIn(subject).find((played) => played.round === round)?.gains;
  return { shown, share: gains && winShare(leadOf(game, options, gains, seat)) };
}
