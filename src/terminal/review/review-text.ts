import { type Advice, adviceOn } from '../../coach/advice/advice.ts';
import { percent } from '../../coach/advice/figures.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { findings, isMistake } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { sidesOf, unitOf } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import type { NameStyle } from '../../core/match/names.ts';
import { Names } from '../../core/match/names.ts';
import type { RoundPlayed } from '../../core/match/rounds-played.ts';
import { roundsOf } from '../../core/match/rounds-played.ts';
import { runs, sum } from '../../core/util/lists.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { roughly } from '../../games/shared/contrast.ts';
import { leadingRanks, lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { faint } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';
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

/** `--at` counts from the start of the match, so it cannot be told from the move's number. */
export const howToReach = (t: Language, { known }: ReviewSubject, { position }: Grade): string =>
  t(known ? m.reachInAnalyse({ position }) : m.reachInAny({ position }));

export function gradeCost(t: Language, match: Match, grade: Grade): string {
  if (isMistake(grade)) return t(m.cost({ points: roughly(grade.lost), unit: unitOf(match) }));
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

/** Each side's points in each round, and its total by then. */
export function scoreSheet(t: Language, subject: ReviewSubject, grades: readonly Grade[]): string[] {
  const { game, options, seats } = subject.match;
  const rounds = resultsIn(subject);
  if (rounds.length === 0) return [];
  const names = new Names(seats, { t });
  const sides = sidesOf(game, options);
  const [heading, ...rows] = tabulated(
    [
      [
        t(m.roundColumn),
        ...sides.flatMap((side) => [
          shortened(t(m.sideColumn({ people: names.people(side) })), sides.length > 3 ? 6 : 24),
          t(m.totalColumn),
        ]),
        t(m.mistakesColumn),
      ],
      ...rounds.map(({ round, gains, scores }) => {
        const graded = grades.filter((grade) => grade.round === round);
        return [
          String(round),
          ...sides.flatMap(([seat]) => [`${gains[seat] < 0 ? '' : '+'}${grouped(gains[seat])}`, grouped(scores[seat])]),
          graded.length > 0 ? String(graded.filter(isMistake).length) : '',
        ];
      }),
    ].map((row) => (sides.length > 4 ? row.filter((_, column) => column === 0 || column % 2 === 1) : row)),
    1,
  );
  return [faint(heading), ...rows];
}

function chancesInWords(t: Language, { seats }: Match, grades: readonly Grade[]): string[] {
  const names = new Names(seats, { t });
  return runs(grades, (a, b) => a.round === b.round).flatMap((round) =>
    [...new Set(round.map(({ seat }) => seat))].map((seat) => {
      const chances = round.filter((grade) => grade.seat === seat).map((grade) => percent(winChanceOf(grade)));
      return t(m.chances({ round: round[0].round, name: names.of(seat), chances }));
    }),
  );
}

export function reviewText(t: Language, subject: ReviewSubject, grades: readonly Grade[]): string[] {
  const { match } = subject;
  const found = findings(grades).flatMap((grade, index) => {
    const advice = adviceFor(match, grade, { t });
    const ranking = rankingGrid(advice, leadingRanks(advice, grade.rank), grade.rank);
    return [
      '',
      `${index + 1}. ${gradeHeading(t, match, grade)} (${gradeCost(t, match, grade)})`,
      ...indented(
        [gradeAdvice(t, advice, grade), ...ranking, ...lineInWords(advice), howToReach(t, subject, grade)],
        3,
      ),
    ];
  });
  const part = (heading: Message, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', t(heading), ...lines] : [];
  return [
    reviewSummary(t, match, grades),
    ...found,
    ...part(m.chancesHeading, chancesInWords(t, match, grades)),
    ...part(m.sheetHeading, scoreSheet(t, subject, grades)),
  ];
}
