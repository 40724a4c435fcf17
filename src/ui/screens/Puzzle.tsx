import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import type { Move } from '../../games/game.ts';
import type { Puzzle, Puzzles } from '../../study/puzzles.ts';
import { capitalised, printable } from '../../util/text.ts';
import { alarm, faint, helpful } from '../art/palette.ts';
import { shortened } from '../art/picture.ts';
import { movesOnOffer, presenterFor } from '../games/index.ts';
import { Advice } from '../narration/advice.ts';
import { puzzleTask, puzzleVerdict, streakOf } from '../narration/puzzle.ts';
import { LEADING } from '../narration/ranking.ts';
import { Art, Middle } from '../parts/Art.tsx';
import { clickedMove, firstPlayable, steer } from '../parts/choice.ts';
import { movedCursor } from '../parts/list-cursor.ts';
import type { KeyTip } from '../parts/Page.tsx';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { AnalysisPage } from '../table/AnalysisPage.tsx';
import { TablePage } from '../table/TablePage.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Names } from '../text/names.ts';
import { ANALYSIS_KEYS } from './Analyse.tsx';
import { pageAbout } from './pages.tsx';

interface Props {
  readonly puzzles: Puzzles;
  readonly preferences: Preferences;
}

function Attempt({
  puzzles,
  preferences,
  puzzle,
  onNext,
}: Props & { readonly puzzle: Puzzle; onNext(): void }): ReactNode {
  const { terminal, open, back, canGoBack } = useNavigation();
  const { seen, seed, analysis } = puzzle;
  const { position } = seen;
  const [table] = useState(() => presenterFor(seen.game).newTable());
  const [choice, setChoice] = useState(() =>
    firstPlayable(table.slots(seen.view(), movesOnOffer(seen), preferences.marks)),
  );
  /** Once it has been tried: the rank of the try, which is null for giving up, and of the move that is pointed at. */
  const [answer, setAnswer] = useState<{ readonly tried: number | null; readonly picked: number } | null>(null);
  const [hint, setHint] = useState(() => new Advice(seen, position, analysis, new Names(seen.seats, terminal)));

  function submit(move: Move | null): void {
    const { advice, rank: tried } = hint.tried(move);
    setHint(advice);
    puzzles.noteTry(puzzle, tried === 0);
    setAnswer({ tried, picked: 0 });
  }

  useKeys(({ name }, shrug) => {
    const page = pageAbout(name, { seen, position, advice: answer && hint }, terminal);
    const move = name === 'enter' || name === ' ' ? choice.move : clickedMove(choice, name, seen);
    const picked = answer && movedCursor(name, answer.picked, analysis.length - 1, LEADING);
    const steered = !answer && steer(choice, name);
    if (page) open(page);
    else if (name === 'esc' && canGoBack) back();
    else if (answer && (name === 'enter' || name === 'n')) onNext();
    else if (answer && picked !== null) setAnswer({ ...answer, picked });
    else if (!answer && (name === 'a' || move)) submit(name === 'a' ? null : move);
    else if (steered) setChoice(steered);
    else shrug();
  });

  const corner = streakOf(puzzles.record);
  const leave: KeyTip = canGoBack ? ['esc', 'back'] : ['q', 'quit'];
  if (answer) {
    const prompt = puzzleVerdict(answer.picked, answer.tried);
    const keys: KeyTip[] = [['enter', 'next puzzle'], ...ANALYSIS_KEYS, leave];
    return (
      <AnalysisPage
        advice={hint}
        picked={answer.picked}
        played={answer.tried ?? undefined}
        prompt={prompt}
        lead={answer.picked === 0 ? `${answer.tried ? 'Yours was not it. ' : ''}Best is ${hint.nameOf(0)}.` : undefined}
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
      table={table}
      position={position}
      sight="table"
      newsFor={seen.seat ?? 0}
      prompt="Your turn"
      choice={choice}
      marks={preferences.marks}
      keys={[
        ['←→', 'tile'],
        ['↑↓', 'move'],
        ['enter', 'try'],
        ['a', 'answer'],
        ['i', 'unseen'],
        ['l', 'the round'],
        leave,
      ]}
      notices={[
        puzzles.trouble
          ? alarm(capitalised(puzzles.trouble))
          : helpful(puzzleTask(puzzle)) + (seed === null ? '' : faint(` Seed ${shortened(printable(seed), 30)}`)),
      ]}
    />
  );
}

/** One puzzle after another. */
export function PuzzleScreen(props: Props): ReactNode {
  const { area, fail, back } = useNavigation();
  const { puzzles } = props;
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);

  useEffect(() => () => puzzles.close(), [puzzles]);
  useEffect(() => {
    if (!puzzle) puzzles.next().then(setPuzzle, fail);
  }, [puzzles, puzzle, fail]);

  return puzzle ? (
    <Attempt {...props} puzzle={puzzle} onNext={() => setPuzzle(null)} />
  ) : (
    <Waiting columns={area.columns} onBack={back} />
  );
}

function Waiting({ columns, onBack }: { readonly columns: number; onBack(): void }): ReactNode {
  useKeys(({ name }) => name === 'esc' && onBack());
  return (
    <Page title="Puzzles" columns={columns} keys={[['q', 'quit']]}>
      <Middle>
        <Art>{faint('Looking for a position…')}</Art>
      </Middle>
    </Page>
  );
}
