import { type ReactNode, useState } from 'react';
import { along } from '../../client/look-back/along.ts';
import { m as lookBack } from '../../client/look-back/messages.en.ts';
import { Narrator } from '../../client/words/narrator.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import { clamp } from '../../core/util/lists.ts';
import { helpful } from '../drawing/palette.ts';
import { TablePage } from '../table-page/TablePage.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { m } from './messages.en.ts';

/** Steps through perfect play from one move of a solved ending. */
export function BestPlay({ advice, rank }: { readonly advice: Advice; readonly rank: number }): ReactNode {
  const { t, terminal, back } = useNavigation();
  const { line = [], points } = advice.analysis[rank];
  const [seen] = useState(() => along(advice.seen, advice.position, line));
  const [renderer] = useState(() => drawingOf(seen.game).newRenderer());
  const [step, setStep] = useState(1);
  useKeys(({ name }, ignore) => {
    const by = { right: 1, enter: 1, ' ': 1, left: -1, home: -step, end: line.length }[name];
    if (name === 'esc' || (name === 'enter' && step === line.length)) back();
    else if (typeof by === 'number') setStep(clamp(step + by, 0, line.length));
    else ignore();
  });
  const narrator = new Narrator(seen, terminal);
  const position = advice.position + step;
  const turn = seen.seatToMove(position);
  const result = lookBack.bestPlayResult({
    move: advice.nameOf(rank),
    who: narrator.names.person(seen.seat ?? 0),
    points,
  });
  return (
    <TablePage
      seen={seen}
      seed={null}
      corner={t(lookBack.stepOf({ step, steps: line.length }))}
      renderer={renderer}
      position={position}
      sight="table"
      newsFor={seen.seat ?? 0}
      prompt={turn === null ? t(m.roundOver) : narrator.turnOf(turn)}
      keys={[
        ['←→', m.stepTip],
        ['esc', widgets.back],
      ]}
      notices={[helpful(t(result))]}
    />
  );
}
