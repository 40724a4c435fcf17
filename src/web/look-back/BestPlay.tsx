import { type ReactElement, useState } from 'react';
import { along } from '../../client/look-back/along.ts';
import { m as words } from '../../client/look-back/messages.en.ts';
import { Narrator } from '../../client/words/narrator.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { clamp } from '../../core/util/lists.ts';
import { useLanguage } from '../language.ts';
import { tableStyle } from '../table/style.ts';
import { TableView } from '../table/TableView.tsx';
import { useBack } from '../widgets/history.ts';
import { Bar } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { m } from './messages.en.ts';
import { Step } from './Step.tsx';

interface BestPlayProps {
  readonly advice: Advice;
  readonly rank: number;
  onClose(): void;
}

/** Steps through perfect play from one move of a solved ending. */
export function BestPlay({ advice, rank, onClose }: BestPlayProps): ReactElement {
  const t = useLanguage();
  const { line = [], points } = advice.analysis[rank];
  const [seen] = useState(() => along(advice.seen, advice.position, line));
  const [step, setStep] = useState(1);
  const stepBy = (by: number): void => setStep(clamp(step + by, 0, line.length));
  useBack(onClose);
  useKeys((name) => {
    if (name === 'left' || name === 'right' || name === 'enter') stepBy(name === 'left' ? -1 : 1);
    else if (name === 'esc') onClose();
    else return false;
    return true;
  }, true);

  const narrator = new Narrator(seen, tableStyle(t));
  const [position, seat] = [advice.position + step, seen.seat ?? 0];
  const tools = (
    <>
      <Step icon="back" label={m.previousMove} isAtEnd={step === 0} onStep={() => stepBy(-1)} />
      <Step icon="forward" label={m.nextMove} isAtEnd={step === line.length} onStep={() => stepBy(1)} />
    </>
  );
  const heading = (
    <Bar title={t(m.bestPlay)} subtitle={t(words.stepOf({ step, steps: line.length }))} onBack={onClose} />
  );
  return (
    <main className="look-back">
      <TableView {...{ seen, position, tools, heading }}>
        <div className="decision">
          <p role="status">
            <b>{narrator.news(seat, position, false).at(-1)?.full}</b>{' '}
            {t(words.bestPlayResult({ move: advice.nameOf(rank), who: narrator.names.person(seat), points }))}
          </p>
        </div>
      </TableView>
    </main>
  );
}
