import type { ReactNode } from 'react';
import { m as lookBack } from '../../client/look-back/messages.en.ts';
import {
  adviceFor,
  gradeAdvice,
  gradeCost,
  gradeHeading,
  reviewSummary,
  roundChances,
  winChanceOf,
} from '../../client/look-back/review.ts';
import { percent } from '../../coach/advice/figures.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { isMistake, nothingToAnalyse } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import type { Language } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import { range } from '../../core/util/lists.ts';
import { shortened } from '../../core/util/width.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { rankingLine } from '../analysis/ranking.ts';
import type { Bar } from '../drawing/graph.ts';
import { chanceGraph } from '../drawing/graph.ts';
import { alarm, faint, helpful } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { padded, progressBar, wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { withoutTargets } from '../tty/targets.ts';
import type { Size } from '../tty/terminal.ts';
import { Art } from '../widgets/Art.tsx';
import { inSight, listRow } from '../widgets/list-cursor.ts';
import { Page } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';
import { howToReach } from './review-text.ts';

interface Props {
  readonly subject: ReviewSubject;
  readonly grades: readonly Grade[];
  readonly total: number;
  readonly cursor: number;
  readonly keys: readonly KeyTip[];
}

/** The title, the summary, the graph's caption and legend, the keys, two gaps, and five lines about the decision that is picked. */
const OTHER_ROWS = 12;
/** Longer advice takes rows from the list. */
const ADVICE_ROWS = { usual: 3, most: 6 };

/** The ways that a round can end, by twice the side's share of the win. */
const RESULTS = [
  { mark: m.lostMark, legend: lookBack.lostLegend },
  { mark: m.tiedMark, legend: lookBack.tiedLegend },
  { mark: m.wonMark, legend: lookBack.wonLegend },
];

/** The chances of the side that made a decision, through its round, and then how the round ended. */
function roundGraph(t: Language, { subject, grades, cursor }: Props, area: Size): Picture {
  const { seats } = subject.match;
  const { round, seat } = grades[cursor];
  const { shown, share } = roundChances(subject, grades, grades[cursor]);
  const bars = shown.map(
    (each): Bar => ({
      height: winChanceOf(each),
      note: isMistake(each) ? '?' : ' ',
      alarming: isMistake(each),
      key: `row:${grades.indexOf(each)}`,
    }),
  );
  const result = share === undefined ? null : { height: share, ...RESULTS[2 * share] };
  return [
    faint(t(lookBack.graphCaption({ round, who: new Names(seats, { t }).person(seat) }))),
    ...chanceGraph(
      result ? [...bars, { height: result.height, note: t(result.mark) }] : bars,
      shown.indexOf(grades[cursor]),
      area,
    ),
    faint(`      ${t(m.graphLegend)}${result ? `   ${t(result.mark)} ${t(result.legend)}` : ''}`),
  ];
}

/** A review's first page: the graph of a round, the decisions, and what there is to say of the one that is picked. */
export function ReviewList(props: Props): ReactNode {
  const { t, area, terminal } = useNavigation();
  const { subject, grades, total, cursor, keys } = props;
  const { match, round } = subject;
  const grade = grades.at(cursor);
  const graphRows = area.rows < 30 ? 6 : 10;

  const row = (index: number): string => {
    const each = grades[index];
    const heading = gradeHeading(t, match, each, adviceFor(match, each, terminal).nameOf(each.rank));
    const wins = t(m.wins({ chance: percent(winChanceOf(each)).padStart(4) }));
    const cells = `${padded(shortened(heading, 44), 44)} ${wins}  ${gradeCost(t, match, each)}`;
    return listRow(index, isMistake(each) && index !== cursor ? alarm(cells) : cells, index === cursor);
  };
  function about(picked: Grade): Picture {
    const hint = adviceFor(match, picked, terminal);
    return [
      rankingLine(hint, picked.rank, area.columns),
      ...wrapped(helpful(gradeAdvice(t, hint, picked, hint.nameOf(0))), area.columns).slice(0, ADVICE_ROWS.most),
    ];
  }
  const told = grade ? about(grade).map(withoutTargets) : [];
  const listRows = area.rows - graphRows - OTHER_ROWS - Math.max(0, told.length - 1 - ADVICE_ROWS.usual);
  const summary = match.game.pureLuck ? nothingToAnalyse(t, match.game) : reviewSummary(t, match, grades);
  return (
    <Page
      title={t(round ? m.titleOfRound({ game: match.game.name, round }) : lookBack.title({ game: match.game.name }))}
      corner={faint(t(lookBack.judgedFairly))}
      columns={area.columns}
      keys={keys}
    >
      <Art>
        {[
          grades.length < total ? progressBar(t, grades.length, total, m.decisions) : summary,
          ...(grade
            ? [
                '',
                ...roundGraph(t, props, { ...area, rows: graphRows }),
                ...inSight(range(grades.length), cursor, listRows).map(row),
                '',
                ...told,
                faint(howToReach(t, subject, grade)),
              ]
            : []),
        ]}
      </Art>
    </Page>
  );
}
