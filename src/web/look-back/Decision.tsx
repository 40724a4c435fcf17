import { type ReactElement, useState } from 'react';
import { m as words } from '../../client/look-back/messages.en.ts';
import { adviceFor, gradeAdvice, gradeCost, leadingRanks, roundAndMove } from '../../client/look-back/review.ts';
import { pointAtMove } from '../../client/play/choice.ts';
import { percent } from '../../coach/advice/figures.ts';
import { type Grade, nextFinding } from '../../coach/review/grades.ts';
import type { Match } from '../../core/match/match.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import { useLanguage } from '../language.ts';
import { TableView } from '../table/TableView.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { Button } from '../widgets/Button.tsx';
import { useBack } from '../widgets/history.ts';
import { Bar } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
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
  const [renderer] = useState(() => drawingOf(match.game).newRenderer());
  const [pick, setPick] = useState({ grade, rank: grade.rank });
  const picked = pick.grade === grade ? pick.rank : grade.rank;
  const advice = adviceFor(match, grade, { t });
  const { seen, position, analysis } = advice;
  const ranks = leadingRanks(advice, grade.rank);
  const [previous, next] = [-1, 1].map((by): Grade | undefined => grades[grades.indexOf(grade) + by]);
  const pickBy = (by: number): void => setPick({ grade, rank: ranks[ranks.indexOf(picked) + by] ?? picked });

  const mistake = nextFinding(grades, grade) ?? grade;

  useBack(onClose);
  useKeys((name) => {
    if (name === 'left' || name === 'right') onOpen((name === 'left' ? previous : next) ?? grade);
    else if (name === 'up' || name === 'down') pickBy(name === 'up' ? -1 : 1);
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
    <main className="look-back">
      <TableView
        {...{ seen, position, renderer }}
        choice={pointAtMove(renderer.slots(seen.view(position), movesOnOffer(seen, position)), analysis[picked].move)}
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
        <div className="decision">
          <fieldset aria-label={t(m.moves)}>
            {ranks.map((rank) => (
              <button key={rank} type="button" aria-pressed={rank === picked} onClick={() => setPick({ grade, rank })}>
                <b>{advice.nameOf(rank)}</b>
                <span>
                  {percent(analysis[rank].winChance)}
                  {rank === grade.rank ? ` · ${t(m.played)}` : rank === 0 && ` · ${t(words.best)}`}
                </span>
              </button>
            ))}
          </fieldset>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <p role="status" tabIndex={0}>
            {isAgainstPlayed ? gradeAdvice(t, advice, grade, advice.nameOf(0)) : advice.reasonFor(picked)}
          </p>
        </div>
      </TableView>
    </main>
  );
}
