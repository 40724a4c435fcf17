import { type ReactNode, useState } from 'react';
import { Narrator } from '../../client/words/narrator.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { clamp, minus } from '../../core/util/lists.ts';
import type { LineStep } from '../../search/endgame/open-endgame.ts';
import { helpful } from '../drawing/palette.ts';
import { TablePage } from '../table-page/TablePage.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { m } from './messages.en.ts';

/** The match as it would be seen if `line` were played from a position. */
function along(seen: Perspective, from: number, line: readonly LineStep[]): Perspective {
  const end = from + line.length;
  const view = (position = end): ReturnType<Perspective['view']> =>
    position > from ? line[position - from - 1].after : seen.view(position);
  const laidBy = (position: number): HandMove['tile'][] =>
    line.slice(0, Math.max(0, position - from)).map(({ move }) => (move as HandMove).tile);
  return {
    ...seen,
    view,
    steps: [...seen.steps.slice(0, from), ...line],
    position: end,
    seatToMove: (position) => view(position).turn,
    legal: () => [],
    unseen: (position = end) =>
      minus(seen.unseen(from), [...laidBy(position).filter((tile) => tile !== null), ...view(position).hand]),
    ending: (position = end) => (position > from ? null : seen.ending(position)),
    roundStart: (position = end) => seen.roundStart(Math.min(position, from)),
  };
}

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
  const result = m.bestPlayResult({ move: advice.nameOf(rank), who: narrator.names.person(seen.seat ?? 0), points });
  return (
    <TablePage
      seen={seen}
      seed={null}
      corner={t(m.stepOf({ step, steps: line.length }))}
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
