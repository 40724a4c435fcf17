import {
  adviceFor,
  gradeAdvice,
  gradeCost,
  gradeHeading,
  leadingRanks,
  resultsIn,
  reviewSummary,
  winChanceOf,
} from '../../client/look-back/review.ts';
import { figure } from '../../client/words/figure.ts';
import { percent } from '../../coach/advice/figures.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { findings, isMistake } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { Names } from '../../core/match/names.ts';
import { runs } from '../../core/util/lists.ts';
import { shortened } from '../../core/util/width.ts';
import { lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { faint } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';
import { m } from './messages.en.ts';

/** `--at` counts from the start of the match, so it cannot be told from the move's number. */
export const howToReach = (t: Language, { known }: ReviewSubject, { position }: Grade): string =>
  t(known ? m.reachInAnalyse({ position }) : m.reachInAny({ position }));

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
          ...sides.flatMap(([seat]) => [
            `${gains[seat] < 0 ? '' : '+'}${figure(t, gains[seat])}`,
            figure(t, scores[seat]),
          ]),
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
