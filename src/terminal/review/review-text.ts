import { type Advice, adviceOn } from '../../coach/advice/advice.ts';
import { percent } from '../../coach/advice/figures.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { findings, isMistake } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { sidesOf, unitOf } from '../../core/game/game.ts';
import { counted } from '../../core/language/english.ts';
import type { Match } from '../../core/match/match.ts';
import type { NameStyle } from '../../core/match/names.ts';
import { Names } from '../../core/match/names.ts';
import type { RoundPlayed } from '../../core/match/rounds-played.ts';
import { roundsOf } from '../../core/match/rounds-played.ts';
import { runs, sum } from '../../core/util/lists.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { aboutPoints } from '../../games/shared/contrast.ts';
import { leadingRanks, lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { faint } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';

/** The rounds whose results may be shown. */
export const resultsIn = ({ match, known }: ReviewSubject): RoundPlayed[] =>
  known && known.length < match.options.players ? [] : roundsOf(match);

export const winChanceOf = ({ analysis, rank }: Grade): number => analysis[rank].winChance;

export function reviewSummary(match: Match, grades: readonly Grade[]): string {
  if (grades.length === 0) return 'There were no real decisions to grade.';
  const count = (verdict: Grade['verdict']): number => grades.filter((grade) => grade.verdict === verdict).length;
  const lost = sum(grades.filter(isMistake).map((grade) => grade.lost));
  const mistakes =
    counted(count('mistake'), 'mistake') + (lost > 0 ? ` worth ${aboutPoints(lost, unitOf(match))}` : '');
  return `${counted(grades.length, 'decision')}: ${count('best')} best, ${count('fine')} too close to call, ${mistakes}.`;
}

/** As players count: every seat's moves, from the round's deal. */
export const roundAndMove = (match: Match, { round, position }: Grade): string =>
  `Round ${round}, move ${position - match.roundStart(position) + 1}`;

/** Where a decision was made, and what was played. */
export function gradeHeading(match: Match, grade: Grade, move = match.game.writeMove(grade.played)): string {
  return `${roundAndMove(match, grade)}, ${new Names(match.seats).of(grade.seat)}: ${move}`;
}

/** `--at` counts from the start of the match, so it cannot be told from the move's number. */
export const howToReach = ({ known }: ReviewSubject, { position }: Grade): string =>
  `This position is --at ${position} in ${known ? 'analyse' : 'analyse, replay and resume'}.`;

export function gradeCost(match: Match, grade: Grade): string {
  if (isMistake(grade)) return `cost ${aboutPoints(grade.lost, unitOf(match))}`;
  return grade.verdict === 'best' ? 'best' : 'too close to call';
}

/** `best` is what the best move is called. */
export function gradeAdvice(
  advice: Advice,
  grade: Grade,
  best = advice.seen.game.writeMove(grade.analysis[0].move),
): string {
  const { verdict, rank, missed } = grade;
  const judged = isMistake(grade)
    ? `Better: ${best}. ${advice.compare(rank)}`
    : verdict === 'best'
      ? advice.reasonFor(rank)
      : `The first choice was ${best}, but it is too close to call.`;
  return missed && !advice.themeOf(rank) ? `${judged} ${capitalised(missed)}.` : judged;
}

export const adviceFor = (match: Match, { position, analysis }: Grade, style?: NameStyle): Advice =>
  adviceOn(match, position, analysis, style);

/** Each side's points in each round, and its total by then. */
export function scoreSheet(subject: ReviewSubject, grades: readonly Grade[]): string[] {
  const { game, options, seats } = subject.match;
  const rounds = resultsIn(subject);
  if (rounds.length === 0) return [];
  const names = new Names(seats);
  const sides = sidesOf(game, options);
  const [heading, ...rows] = tabulated(
    [
      [
        'round',
        ...sides.flatMap((side) => [shortened(names.all(side), sides.length > 3 ? 6 : 24), 'total']),
        'mistakes',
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

function chancesInWords({ seats }: Match, grades: readonly Grade[]): string[] {
  const names = new Names(seats);
  return runs(grades, (a, b) => a.round === b.round).flatMap((round) =>
    [...new Set(round.map(({ seat }) => seat))].map((seat) => {
      const chances = round.filter((grade) => grade.seat === seat).map((grade) => percent(winChanceOf(grade)));
      return `Round ${round[0].round}, ${names.of(seat)}: ${chances.join(' ')}`;
    }),
  );
}

export function reviewText(subject: ReviewSubject, grades: readonly Grade[]): string[] {
  const { match } = subject;
  const found = findings(grades).flatMap((grade, index) => {
    const advice = adviceFor(match, grade);
    const ranking = rankingGrid(advice, leadingRanks(advice, grade.rank), grade.rank);
    return [
      '',
      `${index + 1}. ${gradeHeading(match, grade)} (${gradeCost(match, grade)})`,
      ...indented([gradeAdvice(advice, grade), ...ranking, ...lineInWords(advice), howToReach(subject, grade)], 3),
    ];
  });
  const part = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines] : [];
  return [
    reviewSummary(match, grades),
    ...found,
    ...part('The chance of winning the round, after each decision:', chancesInWords(match, grades)),
    ...part('The score sheet:', scoreSheet(subject, grades)),
  ];
}
