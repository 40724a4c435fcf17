import { type ReactNode, useState } from 'react';
import { adviceFor, gradeCost, LEADING, resultsIn, roundAndMove } from '../../client/look-back/review.ts';
import { indexIn } from '../../client/play/keys.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { findings, type Grade, nextFinding } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import type { Match } from '../../core/match/match.ts';
import { clamp } from '../../core/util/lists.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { ANALYSIS_KEYS } from '../analysis/Analyse.tsx';
import { AnalysisPage } from '../analysis/AnalysisPage.tsx';
import { pageAbout } from '../analysis/position-pages.tsx';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { when } from '../widgets/Page.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { m } from './messages.en.ts';
import { ReviewList } from './ReviewList.tsx';
import { scoreSheet } from './review-text.ts';
import { useGrades } from './use-grades.ts';

/** The screen on which a match goes on, as a new one, from a position. */
export type PlayOn = (match: Match, position: number) => ReactNode;

/** Where a key goes among the decisions, besides those of any list. */
function jumped(name: string, grades: readonly Grade[], cursor: number): number | null {
  const grade = grades.at(cursor);
  if (!grade) return null;
  if (name === 'm') {
    const next = nextFinding(grades, grade);
    return next ? grades.indexOf(next) : null;
  }
  if (name !== 'left' && name !== 'right') return null;
  const rounds = [...new Set(grades.map(({ round }) => round))];
  const wanted = rounds[rounds.indexOf(grade.round) + (name === 'left' ? -1 : 1)] ?? grade.round;
  return grades.findIndex(({ round }) => round === wanted);
}

export function Review({ playOn, ...subject }: ReviewSubject & { readonly playOn?: PlayOn }): ReactNode {
  const { t, terminal, open, back, canGoBack } = useNavigation();
  const { match, known } = subject;
  const { grades, total } = useGrades(subject);
  // Until it is moved, the cursor follows the costliest mistake so far.
  const [held, hold] = useState<number>();
  const cursor = held ?? Math.max(0, grades.indexOf(findings(grades)[0]));
  const grade = grades.at(cursor);
  /** While a decision is shown on the table: the rank of the move that is pointed at. */
  const [picked, pick] = useState<number | null>(null);
  const hint = grade && adviceFor(match, grade, terminal);
  const canPlayOn = playOn && grade && !known;
  const hasSheet = resultsIn(subject).length > 0;

  function show(index: number): void {
    hold(index);
    pick(grades[index].rank);
  }

  function onTable(name: string, shown: Advice, rank: number, ignore: () => void): void {
    const moved = movedCursor(name, rank, shown.analysis.length - 1, LEADING);
    const page = pageAbout(name, { seen: shown.seen, position: shown.position, advice: shown, rank }, terminal);
    if (page) open(page);
    else if (name === 'esc' || name === 'enter') pick(null);
    else if (name === 'left' || name === 'right')
      show(clamp(cursor + (name === 'left' ? -1 : 1), 0, grades.length - 1));
    else if (name === 'm') show(jumped(name, grades, cursor) ?? cursor);
    else if (moved !== null) pick(moved);
    else ignore();
  }

  useKeys(({ name }, ignore) => {
    const moved = jumped(name, grades, cursor) ?? movedCursor(name, cursor, grades.length - 1, 10);
    if (name === 'p' && canPlayOn) open(playOn(match, grade.position));
    else if (hint && picked !== null) onTable(name, hint, picked, ignore);
    else if (name === 'esc' && canGoBack) back();
    else if (name === 's' && hasSheet)
      open(<Pager title={t(m.sheetTitle)} text={() => scoreSheet(t, subject, grades)} />);
    else if (grade && (name === 'enter' || indexIn(name, 'row') === cursor)) show(cursor);
    else if (moved !== null) hold(moved);
    else ignore();
  });

  const playing = when(canPlayOn, ['p', m.playOnTip]);
  if (hint && picked !== null) {
    return (
      <AnalysisPage
        advice={hint}
        picked={picked}
        played={grade.rank}
        prompt={roundAndMove(t, match, grade)}
        corner={gradeCost(t, match, grade)}
        keys={[['←→', m.decisionTip], ...ANALYSIS_KEYS, ...playing, ['esc', tips.back]]}
      />
    );
  }
  const keys: KeyTip[] = [
    ...when(grade, ['↑↓', tips.pick]),
    ...when(
      grades.some(({ round }) => round !== grade?.round),
      ['←→', m.roundTip],
    ),
    ...when(findings(grades).length > 0, ['m', m.mistakeTip]),
    ...when(grade, ['enter', m.tableTip]),
    ...playing,
    ...when(hasSheet, ['s', m.scoresTip]),
    canGoBack ? ['esc', tips.back] : ['q', tips.quit],
  ];
  return <ReviewList subject={subject} grades={grades} total={total} cursor={cursor} keys={keys} />;
}
