import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { decisionsOf, findings, type Grade, nothingToJudge, seatsToReview } from '../../bots/review.ts';
import { strategyOf } from '../../catalogue.ts';
import type { Seat } from '../../games/game.ts';
import type { Match } from '../../match/match.ts';
import { reviewThread } from '../../room/bot-thread.ts';
import { noteReview } from '../../store/peeking.ts';
import { faint } from '../art/palette.ts';
import { padded, progressBar, wrapped } from '../art/picture.ts';
import { Art } from '../parts/Art.tsx';
import { inSight, movedCursor } from '../parts/list-cursor.ts';
import { offered } from '../parts/MoveLine.tsx';
import { type KeyTip, Page } from '../parts/Page.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { gradeAdvice, gradeCost, gradeHeading, reviewSummary } from '../text/review.ts';
import { Replay } from './Replay.tsx';

function useGrades(match: Match, decisions: readonly number[]): readonly Grade[] {
  const { fail } = useNavigation();
  const [grades, setGrades] = useState<readonly Grade[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    async function work(): Promise<void> {
      for await (const grade of reviewThread.review(match, decisions, leaving.signal))
        setGrades((done) => [...done, grade]);
    }
    work().catch(fail);
    return () => leaving.abort();
  }, [match, decisions, fail]);
  return grades;
}

export function Review({ match, seat }: { readonly match: Match; readonly seat?: Seat }): ReactNode {
  const { area, open, back, canGoBack } = useNavigation();
  const decisions = useMemo(
    () => decisionsOf(match, seatsToReview(match, seat), strategyOf(match.game).adviser),
    [match, seat],
  );
  useEffect(() => void noteReview(match, seat), [match, seat]);
  const grades = useGrades(match, decisions);
  const found = [...new Set([...findings(grades), ...grades])];
  // The list is sorted again as grades come in, so the cursor holds on to a grade, not a row.
  const [held, hold] = useState<Grade | undefined>();
  const cursor = held ? found.indexOf(held) : 0;
  const grade = found.at(cursor);
  const rows = area.rows - 9;

  useKeys(({ name }) => {
    const moved = movedCursor(name, cursor, found.length - 1, rows);
    if (moved !== null) hold(found[moved]);
    else if (name === 'esc') back();
    else if (name === 'enter' && grade) {
      const text = `Played: ${match.game.writeMove(grade.played)} (${gradeCost(grade)}). ${gradeAdvice(match, grade)}`;
      const remark = { move: grade.better?.move ?? grade.played, text };
      open(<Replay match={match} at={grade.position} seat={grade.seat} remark={remark} />);
    }
  });

  const working = grades.length < decisions.length;
  const summary = match.game.pureLuck ? nothingToJudge(match.game) : reviewSummary(grades);
  const list = found.map((each) => offered(padded(gradeHeading(match, each), 50) + gradeCost(each), each === grade));
  const picking: KeyTip[] = grade
    ? [
        ['↑↓', 'pick'],
        ['enter', 'see it on the table'],
      ]
    : [];
  return (
    <Page
      title={`${match.game.name}: review`}
      columns={area.columns}
      keys={[...picking, ...(canGoBack ? [['esc', 'back'] as const] : []), ['q', 'quit']]}
    >
      <Art>
        {[
          faint('Each move is judged by what its player could know at the time.'),
          working ? progressBar(grades.length, decisions.length, 'decisions') : summary,
          '',
          ...inSight(list, cursor, rows),
          '',
          ...(grade ? wrapped(gradeAdvice(match, grade), area.columns) : []),
        ]}
      </Art>
    </Page>
  );
}
