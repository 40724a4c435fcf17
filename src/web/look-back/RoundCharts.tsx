import type { ReactElement } from 'react';
import { roundChances } from '../../client/look-back/review.ts';
import type { Grade } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { sidesOf } from '../../core/game/game.ts';
import { Names } from '../../core/match/names.ts';
import { useLanguage } from '../language.ts';
import { Chart } from './Chart.tsx';
import { m } from './messages.en.ts';

interface RoundChartsProps {
  readonly subject: ReviewSubject;
  /** Those of one round, so far. */
  readonly grades: readonly Grade[];
  readonly decisions: readonly number[];
  onOpen(grade: Grade): void;
}

/** A chart for each side that is reviewed. */
export function RoundCharts({ subject, grades, decisions, onOpen }: RoundChartsProps): ReactElement[] {
  const t = useLanguage();
  const { match } = subject;
  const names = new Names(match.seats, { t });
  return sidesOf(match.game, match.options).flatMap((side) => {
    const first = grades.find(({ seat }) => side.includes(seat));
    if (!first) return [];
    const { round, seat } = first;
    const { shown, share } = roundChances(subject, grades, first);
    const { length: total } = decisions.filter(
      (position) => side.includes(match.steps[position].seat) && match.view(null, position).round === round,
    );
    const caption = t(m.chartCaption({ who: names.person(seat) }));
    return <Chart key={seat} grades={shown} {...{ caption, total, share, onOpen }} />;
  });
}
