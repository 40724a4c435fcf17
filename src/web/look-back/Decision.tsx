import { type ReactElement, useState } from 'react';
import { adviceFor, gradeAdvice, gradeCost, roundAndMove } from '../../client/look-back/review.ts';
import { type Grade, nextFinding } from '../../coach/review/grades.ts';
import type { Match } from '../../core/match/match.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { useBack } from '../widgets/history.ts';
import { Bar } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { AdviceView } from './AdviceView.tsx';
import { m } from './messages.en.ts';
import { Step } from './Step.tsx';

interface DecisionProps {
  readonly match: Match;
  readonly grade: Grade;
  readonly grades: readonly Grade[];
  onOpen(grade: Grade): void;
  onClose(): void;
}

/** One decision on its table, with the leading moves and the reason for the one that is picked. */
export function Decision({ match, grade, grades, onOpen, onClose }: DecisionProps): ReactElement {
  const t = useLanguage();
  const [pick, setPick] = useState({ grade, rank: grade.rank });
  const picked = pick.grade === grade ? pick.rank : grade.rank;
  const advice = adviceFor(match, grade, { t });
  const [previous, next] = [-1, 1].map((by): Grade | undefined => grades[grades.indexOf(grade) + by]);
  const mistake = nextFinding(grades, grade) ?? grade;

  useBack(onClose);
  useKeys((name) => {
    if (name === 'left' || name === 'right') onOpen((name === 'left' ? previous : next) ?? grade);
    else if (name === 'm') onOpen(mistake);
    else if (name === 'esc' || name === 'enter') onClose();
    else return false;
    return true;
  });

  const tools = (
    <>
      <Step icon="up" label={m.previousDecision} isAtEnd={!previous} onStep={() => onOpen(previous ?? grade)} />
      <Step icon="down" label={m.nextDecision} isAtEnd={!next} onStep={() => onOpen(next ?? grade)} />
    </>
  );
  const isAgainstPlayed = picked === grade.rank || picked === 0;
  return (
    <AdviceView
      {...{ advice, picked }}
      played={grade.rank}
      onPick={(rank) => setPick({ grade, rank })}
      tools={
        mistake !== grade && (
          <Button className="next-mistake" data-repeats onClick={() => onOpen(mistake)}>
            {t(m.nextMistake)}
          </Button>
        )
      }
      heading={
        <Bar
          title={roundAndMove(t, match, grade)}
          subtitle={gradeCost(t, match, grade)}
          tools={tools}
          onBack={onClose}
        />
      }
    >
      {isAgainstPlayed ? gradeAdvice(t, advice, grade, advice.nameOf(0)) : advice.reasonFor(picked)}
    </AdviceView>
  );
}
