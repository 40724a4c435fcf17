import { type ReactElement, useState } from 'react';
import { m as words } from '../../client/look-back/messages.en.ts';
import { findings, type Grade, nextFinding } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { useLanguage } from '../language.ts';
import { Screen } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { Decision } from './Decision.tsx';
import { GradeList } from './GradeList.tsx';
import { m } from './messages.en.ts';
import { Progress } from './Progress.tsx';
import { RoundCharts } from './RoundCharts.tsx';
import { Step } from './Step.tsx';
import { useGrades } from './use-grades.ts';
import './look-back.css';

/** A match's decisions, graded: a chart of each round, the mistakes, and any decision on its table. */
export function Review({ onBack, ...subject }: ReviewSubject & { onBack(): void }): ReactElement {
  const t = useLanguage();
  const grading = useGrades(subject);
  const [opened, setOpened] = useState<Grade>();
  const [heldRound, holdRound] = useState<number>();
  const { match } = subject;
  const { grades, decisions } = grading;
  const rounds = [...new Set(grades.map((grade) => grade.round))];
  const round = heldRound ?? rounds[0];
  const ofRound = grades.filter((grade) => grade.round === round);
  const found = findings(grades);
  const turnBy = (by: number): void => holdRound(rounds[rounds.indexOf(round) + by] ?? round);

  function onOpen(grade: Grade | undefined): void {
    setOpened(grade);
    holdRound(grade?.round);
  }
  useKeys((name) => {
    if (opened) return false;
    if (name === 'left' || name === 'right') turnBy(name === 'left' ? -1 : 1);
    else if (name === 'm' || name === 'enter') onOpen(nextFinding(grades) ?? ofRound[0]);
    else if (name === 'esc') onBack();
    else return false;
    return true;
  });

  if (opened) return <Decision grade={opened} onClose={() => setOpened(undefined)} {...{ match, grades, onOpen }} />;
  return (
    <Screen
      title={t(words.title({ game: match.game.name }))}
      subtitle={t(words.judgedFairly)}
      onBack={onBack}
      aside={
        ofRound.length > 0 && (
          <GradeList title={t(m.decisionsOfRound({ round }))} grades={ofRound} {...{ subject, onOpen }} />
        )
      }
    >
      <Progress {...{ match, grading }} />
      {ofRound.length > 0 && (
        <section className="card review-round">
          <header>
            <Step icon="back" label={m.previousRound} isAtEnd={round === rounds[0]} onStep={() => turnBy(-1)} />
            <h2 aria-live="polite">{t(m.round({ round }))}</h2>
            <Step icon="forward" label={m.nextRound} isAtEnd={round === rounds.at(-1)} onStep={() => turnBy(1)} />
          </header>
          <RoundCharts grades={ofRound} {...{ subject, decisions, onOpen }} />
        </section>
      )}
      {found.length > 0 && <GradeList title={t(m.findings)} grades={found} {...{ subject, onOpen }} />}
    </Screen>
  );
}
