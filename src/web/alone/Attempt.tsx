import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { nothingPicked, pointAtSlot, steer } from '../../client/play/choice.ts';
import { puzzleTask } from '../../client/puzzles/puzzle-text.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Move } from '../../core/game/game.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import type { Placing } from '../board/Board.tsx';
import { useLanguage } from '../language.ts';
import { Moves } from '../table/sheets/Moves.tsx';
import { tableStyle } from '../table/style.ts';
import { TableView, tableAt } from '../table/TableView.tsx';
import { useDrag } from '../table/use-drag.tsx';
import { namingMoves } from '../table/use-picking.ts';
import { drawingOf } from '../tables/drawings.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { m } from './messages.en.ts';

interface AttemptProps {
  readonly puzzle: Puzzle;
  readonly marks: boolean;
  readonly heading: ReactElement;
  /** Is given null for giving up. */
  onTry(move: Move | null): void;
}

/** A position in which to find the move. Nothing on it starts picked, since that might be the answer. */
export function Attempt({ puzzle, marks, heading, onTry }: AttemptProps): ReactElement {
  const t = useLanguage();
  const { seen } = puzzle;
  const { position } = seen;
  const [renderer] = useState(() => drawingOf(seen.game).newRenderer());
  const [choice, setChoice] = useState(() =>
    nothingPicked(renderer.slots(seen.view(), movesOnOffer(seen), marks), renderer),
  );
  const [hasCursor, setCursor] = useState(false);
  const [showsMoves, showMoves] = useState(false);
  const lift = (slot: number): void => flushSync(() => setChoice(pointAtSlot(choice.slots, slot)));
  const { drag, ghost, grab } = useDrag((slot) => setChoice(pointAtSlot(choice.slots, slot)), false);
  useKeys((name) => {
    const steered = name === 'tab' ? null : steer(choice, name, renderer);
    if (steered) setChoice(steered);
    else if (name === 'enter' && choice.move) onTry(choice.move);
    else if (name === 'a') onTry(null);
    else if (name === 'l') showMoves(true);
    else return false;
    setCursor(true);
    return true;
  });

  const naming = namingMoves(t, seen, position, marks);
  const cursor = hasCursor && choice.move ? naming.notationOf(choice.move) : null;
  const placing: Placing = { ...naming, pointedAt: drag ? drag.over : cursor, play: onTry };
  const moment = { seen, position, choice, marks };
  const narrator = new Narrator(seen, tableStyle(t));
  const actions = renderer.actions(tableAt(moment, t)).map(({ move, label }) => (
    <Button key={label} kind="primary" data-move={naming.notationOf(move)} onClick={() => onTry(move)}>
      {label}
    </Button>
  ));
  const tools = (
    <>
      <Button kind="quiet" icon="clock" aria-label={t(words.roundTitle)} onClick={() => showMoves(true)} />
      <Button onClick={() => onTry(null)}>{t(m.showAnswer)}</Button>
    </>
  );
  return (
    <main className="look-back">
      <TableView
        {...{ ...moment, renderer, placing, heading, tools }}
        lifting={{ dragged: drag?.tile.id ?? null, arrange: (tiles) => tiles, lift, grab }}
      >
        {ghost}
        <div className="notices">
          <p>
            {narrator.news(seen.seat ?? 0, position, false).at(-1)?.full} <b>{puzzleTask(t, puzzle)}</b>
          </p>
          {actions.length > 0 && <div className="buttons">{actions}</div>}
        </div>
      </TableView>
      {showsMoves && (
        <Sheet title={t(words.roundTitle)} onClose={() => showMoves(false)}>
          <Moves lines={narrator.round(position, false)} />
        </Sheet>
      )}
    </main>
  );
}
