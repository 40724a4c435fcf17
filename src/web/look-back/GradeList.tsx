import type { ReactElement } from 'react';
import { adviceFor, gradeCost, roundAndMove } from '../../client/look-back/review.ts';
import type { Grade } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { Names } from '../../core/match/names.ts';
import { useLanguage } from '../language.ts';
import { Row } from '../widgets/Row.tsx';

interface GradeListProps {
  readonly title: string;
  readonly subject: ReviewSubject;
  readonly grades: readonly Grade[];
  onOpen(grade: Grade): void;
}

export function GradeList({ title, subject: { match, seat }, grades, onOpen }: GradeListProps): ReactElement {
  const t = useLanguage();
  const names = new Names(match.seats, { t });
  return (
    <section className="stack group">
      <h2>{title}</h2>
      <ul className="rows">
        {grades.map((grade) => (
          <Row
            key={grade.position}
            title={adviceFor(match, grade, { t }).nameOf(grade.rank)}
            trail={
              <span className="verdict" data-verdict={grade.verdict}>
                {gradeCost(t, match, grade)}
              </span>
            }
            onOpen={() => onOpen(grade)}
          >
            {[roundAndMove(t, match, grade), ...(seat === undefined ? [names.of(grade.seat)] : [])].join(' · ')}
          </Row>
        ))}
      </ul>
    </section>
  );
}
