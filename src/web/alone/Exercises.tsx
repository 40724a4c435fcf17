import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { m as words } from '../../client/puzzles/messages.en.ts';
import { isRight, puzzleVerdict } from '../../client/puzzles/puzzle-text.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { Lesson } from '../../coach/puzzles/lesson.ts';
import type { Exercises, Problem, Puzzle } from '../../coach/puzzles/puzzle.ts';
import { Puzzles } from '../../coach/puzzles/puzzles.ts';
import type { Move } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import { gameNamed, withImplied } from '../../games/catalogue.ts';
import { themeNamed } from '../../games/themes.ts';
import { useLanguage } from '../language.ts';
import { AdviceView } from '../look-back/AdviceView.tsx';
import { browserPreferences } from '../preferences.ts';
import { leaveFor, queryNow } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Door, DoorMessage } from '../widgets/Door.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { Bar } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { useAttempts } from '../widgets/use-request.ts';
import { Attempt } from './Attempt.tsx';
import { openCoach } from './coach.ts';
import { Loaded } from './Loaded.tsx';
import { m } from './messages.en.ts';

const adviceOn = (t: Language, { seen, analysis }: Problem): Advice =>
  new Advice(seen, seen.position, analysis, new Names(seen.seats, { t }));

interface AnswerProps {
  readonly advice: Advice;
  readonly tried?: number;
  readonly title: string;
  readonly subtitle: string;
  readonly next: Message;
  onNext(): void;
}

function Answer({ advice, tried, title, subtitle, next, onNext }: AnswerProps): ReactElement {
  const t = useLanguage();
  const [picked, onPick] = useState(isRight(advice.analysis, tried ?? null) ? (tried ?? 0) : 0);
  useKeys((name) => {
    if (name === 'enter') onNext();
    return name === 'enter';
  });
  const tools = (
    <Button kind="primary" data-next onClick={onNext}>
      {t(next)}
    </Button>
  );
  const heading = <Bar {...{ title, subtitle }} onBack={() => leaveFor('learn', advice.seen.game.id)} />;
  return (
    <AdviceView {...{ advice, picked, onPick, tools, heading }} played={tried}>
      {advice.reasonFor(picked === 0 && tried && !isRight(advice.analysis, tried) ? tried : picked)}
    </AdviceView>
  );
}

function OnePuzzle({
  exercises,
  puzzle,
  onNext,
}: {
  readonly exercises: Exercises;
  readonly puzzle: Puzzle;
  onNext(): void;
}): ReactElement {
  const t = useLanguage();
  const [answer, setAnswer] = useState<ReturnType<Advice['tried']>>();
  const { attempt } = useAttempts();
  const { game } = puzzle.seen;
  const subtitle = t(exercises.trouble ?? exercises.standing);

  function onTry(move: Move | null): void {
    attempt(async () => {
      const tried = adviceOn(t, puzzle).tried(move);
      await exercises.noteTry(puzzle, isRight(puzzle.analysis, tried.rank));
      setAnswer(tried);
    });
  }

  if (answer) {
    const title = puzzleVerdict(t, puzzle.analysis, answer.rank ?? 0, answer.rank);
    return (
      <Answer advice={answer.advice} tried={answer.rank ?? undefined} next={m.next} {...{ title, subtitle, onNext }} />
    );
  }
  const heading = <Bar title={t(game.name)} subtitle={subtitle} onBack={() => leaveFor('learn', game.id)} />;
  return <Attempt marks={browserPreferences().marks && !exercises.hidesMarks} {...{ puzzle, heading, onTry }} />;
}

/** One position after another, until there are no more. */
function Sitting({ exercises }: { readonly exercises: Exercises }): ReactElement {
  const t = useLanguage();
  const [count, setCount] = useState(0);
  const next = useCallback(() => exercises.next(), [exercises]);
  useEffect(() => () => exercises.close(), [exercises]);
  const learnt = (
    <DoorMessage
      title={t(m.lessonLearnt)}
      why={t(exercises.standing)}
      action={t(m.toLessons)}
      onAct={() => leaveFor('learn')}
    />
  );
  return (
    <Loaded key={count} load={next} doing={words.looking}>
      {(puzzle) => (puzzle ? <OnePuzzle {...{ exercises, puzzle }} onNext={() => setCount(count + 1)} /> : learnt)}
    </Loaded>
  );
}

interface Named {
  readonly name: string;
  readonly theme: string;
}

export function PuzzleScreen({ name, theme }: Named): ReactElement {
  const load = useCallback(async () => {
    const { coach, saved } = await openCoach();
    const game = name ? gameNamed(name) : undefined;
    const request = { game, given: withImplied(name), seed: queryNow().get('seed') ?? undefined };
    return new Puzzles(coach, saved, { ...request, theme: game && theme ? themeNamed(game, theme) : undefined });
  }, [name, theme]);
  return <Loaded load={load}>{(puzzles) => <Sitting exercises={puzzles} />}</Loaded>;
}

/** The idea, while its example is being found; then that; then positions to try. */
function Teaching({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const t = useLanguage();
  const [part, setPart] = useState<'idea' | 'example' | 'practice'>('idea');
  const [example] = useState(() => {
    const finding = lesson.example();
    // A failure is told when the example is asked for.
    finding.catch(() => {});
    return () => finding;
  });
  const { game, theme } = lesson;
  if (part === 'practice') return <Sitting exercises={lesson} />;
  if (part === 'example')
    return (
      <Loaded load={example} doing={words.looking}>
        {(problem) => (
          <Answer
            advice={adviceOn(t, problem)}
            title={t(theme.name)}
            subtitle={t(words.exampleCorner)}
            next={m.practise}
            onNext={() => setPart('practice')}
          />
        )}
      </Loaded>
    );
  return (
    <Door game={game} title={t(theme.name)}>
      <p>{t(theme.lesson)}</p>
      <Button kind="primary" data-next onClick={() => setPart('example')}>
        {t(m.seeExample)}
      </Button>
      <Button onClick={() => leaveFor('learn', game.id)}>{t(widgets.back)}</Button>
    </Door>
  );
}

export function LessonScreen({ name, theme }: Named): ReactElement {
  const load = useCallback(async () => {
    const game = gameNamed(name);
    return new Lesson((await openCoach()).coach, game, themeNamed(game, theme));
  }, [name, theme]);
  return <Loaded load={load}>{(lesson) => <Teaching lesson={lesson} />}</Loaded>;
}
