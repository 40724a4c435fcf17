import { type ReactNode, useContext, useEffect, useMemo, useState } from 'react';
import { LEADING } from '../../client/look-back/review.ts';
import { indexIn } from '../../client/play/keys.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import { GAMES_OF_SKILL, lessonCells, nextLesson } from '../../client/puzzles/lessons.ts';
import { m as exercises } from '../../client/puzzles/messages.en.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { Lesson } from '../../coach/puzzles/lesson.ts';
import type { Problem } from '../../coach/puzzles/puzzle.ts';
import type { Game } from '../../core/game/game.ts';
import { Names } from '../../core/match/names.ts';
import { lessonsOf } from '../../games/themes.ts';
import { coachStore, localCoach } from '../../node/local-coach.ts';
import { ANALYSIS_KEYS } from '../analysis/Analyse.tsx';
import { AnalysisPage } from '../analysis/AnalysisPage.tsx';
import { pageAbout, Rules } from '../analysis/position-pages.tsx';
import { strong } from '../drawing/palette.ts';
import { tabulated, wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { inSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { Page } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';
import { PuzzleScreen, Waiting } from './Puzzle.tsx';

interface Props {
  readonly preferences: Preferences;
}

const WIDEST_TEXT = 76;
const ROWS_FOR_TEXT = 6;

function Example({
  lesson,
  example,
  preferences,
}: Props & { readonly lesson: Lesson; readonly example: Problem }): ReactNode {
  const { t, terminal, open, replace, back } = useNavigation();
  const { seen, analysis } = example;
  const [picked, pick] = useState(0);
  const advice = new Advice(seen, seen.position, analysis, new Names(seen.seats, terminal));
  useKeys(({ name }, ignore) => {
    const page = pageAbout(name, { seen, position: seen.position, advice, rank: picked }, terminal);
    const moved = movedCursor(name, picked, analysis.length - 1, LEADING);
    if (page) open(page);
    else if (moved !== null) pick(moved);
    else if (name === 'enter') replace(<PuzzleScreen puzzles={lesson} preferences={preferences} />);
    else if (name === 'esc') back();
    else ignore();
  });
  return (
    <AnalysisPage
      advice={advice}
      picked={picked}
      prompt={t(picked === 0 ? exercises.best : exercises.instead)}
      corner={t(exercises.exampleCorner)}
      keys={[['enter', m.practiseTip], ...ANALYSIS_KEYS, ['esc', widgets.back]]}
    />
  );
}

function LessonScreen(props: Props & { readonly lesson: Lesson }): ReactNode {
  const { area, back, fail } = useNavigation();
  const { lesson } = props;
  const [example, setExample] = useState<Problem>();
  useEffect(() => void lesson.example().then(setExample, fail), [lesson, fail]);
  return example ? <Example {...props} example={example} /> : <Waiting columns={area.columns} onBack={back} />;
}

/** A game's lessons, with the idea of the one that is picked. Until it is moved, the cursor is on the next to learn. */
export function Learn({ game: first, preferences }: Props & { readonly game: Game }): ReactNode {
  const { t, area, open, back, canGoBack } = useNavigation();
  const onShow = useContext(OnShow);
  const [game, setGame] = useState(first);
  const [held, hold] = useState<number>();
  const record = useMemo(() => (onShow ? coachStore.puzzles.read().values : null), [onShow]);
  const themes = lessonsOf(game);
  const cursor = held ?? (record ? nextLesson(record, game) : 0);
  const theme = themes[cursor];

  useKeys(({ name }, ignore) => {
    const moved = movedCursor(name, cursor, themes.length - 1, themes.length);
    const games = GAMES_OF_SKILL;
    if (name === 'enter' || indexIn(name, 'row') === cursor) {
      hold(undefined);
      open(<LessonScreen lesson={new Lesson(localCoach, game, theme)} preferences={preferences} />);
    } else if (moved !== null) hold(moved);
    else if (name === 'left' || name === 'right') {
      setGame(games.at((games.indexOf(game) + (name === 'left' ? -1 : 1)) % games.length) ?? game);
      hold(undefined);
    } else if (name === 'r' || name === '?') open(<Rules game={game} />);
    else if (name === 'esc' && canGoBack) back();
    else ignore();
  });

  const rows = record
    ? tabulated(lessonCells(t, record, game), 2).map((row, index) => listRow(index, row, index === cursor))
    : [];
  return (
    <Page
      title={t(exercises.learnTitle({ game: game.name }))}
      corner={t(exercises.learnCorner)}
      columns={area.columns}
      keys={[
        ['enter', m.exampleTip],
        ['↑↓', m.ideaTip],
        ['←→', m.gameTip],
        ['r', widgets.rules],
        canGoBack ? ['esc', widgets.back] : ['q', widgets.quit],
      ]}
    >
      <Art>
        {[
          '',
          ...inSight(rows, cursor, area.rows - ROWS_FOR_TEXT - 4),
          '',
          strong(t(theme.name)),
          ...wrapped(t(theme.lesson), WIDEST_TEXT),
        ]}
      </Art>
    </Page>
  );
}
