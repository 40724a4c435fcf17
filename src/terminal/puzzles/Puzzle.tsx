import type { ReactNode } from 'react';
import { useEffect, useRef, useState } from 'react';
import { LEADING } from '../../client/look-back/review.ts';
import { clickedMove, nothingPicked, steer } from '../../client/play/choice.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import { m as exercises } from '../../client/puzzles/messages.en.ts';
import { isRight, puzzleTask, puzzleVerdict } from '../../client/puzzles/puzzle-text.ts';
import { Advice } from '../../coach/advice/advice.ts';
import type { Exercises, Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Move } from '../../core/game/game.ts';
import { Names } from '../../core/match/names.ts';
import { capitalised, printable } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { ANALYSIS_KEYS } from '../analysis/Analyse.tsx';
import { AnalysisPage } from '../analysis/AnalysisPage.tsx';
import { m as analysing } from '../analysis/messages.en.ts';
import { pageAbout } from '../analysis/position-pages.tsx';
import { alarm, faint, helpful } from '../drawing/palette.ts';
import { TablePage } from '../table-page/TablePage.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { Page, when } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';

interface Props {
  readonly puzzles: Exercises;
  readonly preferences: Preferences;
}

function Attempt({
  puzzles,
  preferences,
  puzzle,
  onNext,
}: Props & { readonly puzzle: Puzzle; onNext(): void }): ReactNode {
  const { t, terminal, open, back, canGoBack } = useNavigation();
  const { seen, seed, analysis } = puzzle;
  const { position } = seen;
  const [renderer] = useState(() => drawingOf(seen.game).newRenderer());
  const marks = preferences.marks && !puzzles.hidesMarks;
  const [choice, setChoice] = useState(() =>
    nothingPicked(renderer.slots(seen.view(), movesOnOffer(seen), marks), renderer),
  );
  /** Once it has been tried: the rank of the try, which is null for giving up, and of the move that is pointed at. */
  const [answer, setAnswer] = useState<{ readonly tried: number | null; readonly picked: number } | null>(null);
  const [hint, setHint] = useState(() => new Advice(seen, position, analysis, new Names(seen.seats, terminal)));

  async function submit(move: Move | null): Promise<void> {
    const { advice, rank: tried } = hint.tried(move);
    await puzzles.noteTry(puzzle, isRight(analysis, tried));
    setHint(advice);
    setAnswer({ tried, picked: isRight(analysis, tried) ? (tried ?? 0) : 0 });
  }

  useKeys(({ name }, ignore) => {
    const page = pageAbout(name, { seen, position, advice: answer && hint, rank: answer?.picked }, terminal);
    const move = name === 'enter' || name === ' ' ? choice.move : clickedMove(choice, name, seen);
    const picked = answer && movedCursor(name, answer.picked, analysis.length - 1, LEADING);
    const steered = !answer && steer(choice, name, renderer);
    if (page) open(page);
    else if (name === 'esc' && canGoBack) back();
    else if (answer && (name === 'enter' || name === 'n')) onNext();
    else if (answer && picked !== null) setAnswer({ ...answer, picked });
    else if (!answer && (name === 'a' || move)) return submit(name === 'a' ? null : move);
    else if (steered) setChoice(steered);
    else ignore();
  });

  const corner = t(puzzles.standing);
  const leave: KeyTip = canGoBack ? ['esc', widgets.back] : ['q', widgets.quit];
  if (answer) {
    const prompt = puzzleVerdict(t, analysis, answer.picked, answer.tried);
    const lead = answer.tried && !isRight(analysis, answer.tried) ? exercises.notYours : exercises.bestIs;
    const keys: KeyTip[] = [['enter', m.nextTip], ...ANALYSIS_KEYS, leave];
    return (
      <AnalysisPage
        advice={hint}
        picked={answer.picked}
        played={answer.tried ?? undefined}
        prompt={prompt}
        lead={answer.picked === 0 ? t(lead({ move: hint.nameOf(0) })) : undefined}
        corner={corner}
        keys={keys}
      />
    );
  }
  return (
    <TablePage
      seen={seen}
      seed={null}
      corner={corner}
      renderer={renderer}
      position={position}
      sight="table"
      newsFor={seen.seat ?? 0}
      prompt={t(m.yourTurn)}
      choice={choice}
      marks={marks}
      keys={[
        ...when(!renderer.hasOneSlot, ['←→', renderer.pickingTip?.(choice)?.[1] ?? m.tileTip]),
        ['↑↓', m.moveTip],
        ...when(choice.move, ['enter', m.tryTip]),
        ['a', m.answerTip],
        ['i', analysing.unseenTip],
        ['l', analysing.roundTip],
        leave,
      ]}
      notices={[
        puzzles.trouble
          ? alarm(capitalised(t(puzzles.trouble)))
          : helpful(puzzleTask(t, puzzle)) +
            (seed === null ? '' : faint(` ${t(m.seed({ seed: shortened(printable(seed), 30) }))}`)),
      ]}
    />
  );
}

/** One puzzle after another. */
export function PuzzleScreen(props: Props): ReactNode {
  const { area, fail, back } = useNavigation();
  const { puzzles } = props;
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);

  const leave = useRef(back);
  useEffect(() => () => puzzles.close(), [puzzles]);
  useEffect(() => {
    let isWanted = !puzzle;
    const show = (next: Puzzle | null): void => (!isWanted ? undefined : next ? setPuzzle(next) : leave.current());
    if (isWanted) puzzles.next().then(show, fail);
    return () => {
      isWanted = false;
    };
  }, [puzzles, puzzle, fail]);

  return puzzle ? (
    <Attempt {...props} puzzle={puzzle} onNext={() => setPuzzle(null)} />
  ) : (
    <Waiting columns={area.columns} onBack={back} />
  );
}

export function Waiting({ columns, onBack }: { readonly columns: number; onBack(): void }): ReactNode {
  const { t } = useNavigation();
  useKeys(({ name }) => name === 'esc' && onBack());
  return (
    <Page title={t(exercises.title)} columns={columns} keys={[['q', widgets.quit]]}>
      <Middle>
        <Art>{faint(t(exercises.looking))}</Art>
      </Middle>
    </Page>
  );
}
