import { leadingRanks } from '../../client/look-back/review.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import { lessonCells, nextLesson } from '../../client/puzzles/lessons.ts';
import { isRight, puzzleTask } from '../../client/puzzles/puzzle-text.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { Lesson } from '../../coach/puzzles/lesson.ts';
import type { Exercises, Problem, Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Game, Move } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import { capitalised, folded, printable } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { lessonsOf } from '../../games/themes.ts';
import { coachStore, localCoach } from '../../node/local-coach.ts';
import { lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { indented, tabulated } from '../drawing/picture.ts';
import { commandOf } from '../line-mode/command-words.ts';
import { isQuit } from '../line-mode/line-input.ts';
import { numberedMoves, typedMove } from '../line-mode/numbered-moves.ts';
import { Tracker } from '../table-page/tracker.ts';
import { LineReader } from '../tty/line-reader.ts';
import { say, type Terminal, warn } from '../tty/terminal.ts';
import { m } from './messages.en.ts';

/** Puzzles and lessons in plain lines of text, until the player leaves or the input ends. */
export class PuzzlesInLines {
  private wake = (): void => {};
  private readonly reader: LineReader;

  constructor(
    private readonly terminal: Terminal,
    private readonly preferences: Preferences,
  ) {
    this.reader = new LineReader(terminal.input, () => this.wake());
  }

  /** False if the player left before the last. */
  async ask(puzzles: Exercises): Promise<boolean> {
    const { terminal } = this;
    const { t } = terminal;
    say(terminal, t(m.help));
    for (;;) {
      if (puzzles.trouble) warn(terminal, `dominoes: ${t(puzzles.trouble)}`);
      const puzzle = await puzzles.next();
      if (!puzzle) return true;
      const { seen, seed, analysis, mistake } = puzzle;
      const names = this.describe(puzzle, (title) =>
        m.puzzleHeading({ title, seed: seed === null ? null : printable(seed) }),
      );
      say(terminal, [
        puzzleTask(t, puzzle),
        ...numberedMoves(seen, names, this.preferences.marks && !puzzles.hidesMarks),
      ]);

      const move = await this.tryAt(puzzle, names);
      if (move === undefined) return false;
      const { advice, rank } = new Advice(seen, seen.position, analysis, names).tried(move);
      const best = seen.game.writeMove(advice.analysis[0].move);
      const right = isRight(analysis, rank);
      await puzzles.noteTry(puzzle, right);
      say(terminal, [
        ...(move && !right ? [t(m.wrongMove({ move: seen.game.writeMove(move) }))] : []),
        `${t((right ? m.rightMove : m.answerMove)({ move: best }))} ${advice.reasonFor(rank ?? 0)}`,
        ...indented(rankingGrid(advice, leadingRanks(advice, rank ?? 0)), 2),
        ...lineInWords(advice),
        ...(mistake ? [t(m.chosenInMatch({ move: seen.game.writeMove(mistake) }))] : []),
        `${capitalised(t(puzzles.standing))}.`,
      ]);
    }
  }

  async teach(game: Game): Promise<void> {
    const { terminal } = this;
    const { t } = terminal;
    const themes = lessonsOf(game);
    for (;;) {
      const { values: record } = coachStore.puzzles.read();
      const next = nextLesson(record, game);
      say(terminal, [
        '',
        t(m.lessonsIn({ game: game.name })),
        ...tabulated(lessonCells(t, record, game), 2).map((row, index) => `${index + 1}. ${row}`),
      ]);
      say(terminal, t(m.pickALesson({ next: next + 1 })));
      const line = await this.nextLine();
      if (line === null) return;
      const theme =
        line.trim() === '' ? themes[next] : (themes[Number(line) - 1] ?? themes.find(({ id }) => id === folded(line)));
      if (!theme) {
        say(terminal, t(m.noSuchLesson));
        continue;
      }
      const lesson = new Lesson(localCoach, game, theme);
      say(terminal, ['', `${t(theme.name)}. ${t(theme.lesson)}`]);
      const example = await lesson.example();
      const { seen, analysis } = example;
      const names = this.describe(example, (title) => m.exampleHeading({ title }));
      const advice = new Advice(seen, seen.position, analysis, names);
      say(terminal, [`${t(m.bestMove({ move: game.writeMove(analysis[0].move) }))} ${advice.reasonFor(0)}`, '']);
      if (!(await this.ask(lesson))) return;
    }
  }

  close(): void {
    this.reader.close();
  }

  private describe({ seen }: Problem, heading: (title: readonly string[]) => Message): Names {
    const narrator = new Narrator(seen, this.terminal);
    say(this.terminal, [
      '',
      this.terminal.t(heading(narrator.title(seen.view().round))),
      ...narrator.round(seen.position, false),
      ...presenterFor(seen.game).describe(seen.view(), narrator.names),
    ]);
    return narrator.names;
  }

  private async nextLine(): Promise<string | null> {
    const { reader, terminal } = this;
    if (terminal.interactive) terminal.write('> ');
    while (reader.next === undefined && !reader.ended) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const line = reader.take()?.normalize('NFKC');
    return line === undefined || isQuit(line) ? null : line;
  }

  /** Null is giving up, and undefined leaving. */
  private async tryAt({ seen, read }: Puzzle, names: Names): Promise<Move | null | undefined> {
    for (let line = await this.nextLine(); line !== null; line = await this.nextLine()) {
      const word = commandOf(line);
      if (word === 'answer') return null;
      const help = ['help', '?', 'hint'].includes(word) ? names.t(m.help) : null;
      const reply =
        word === 'unseen'
          ? new Tracker(seen, names).inWords()
          : (help ?? (await typedMove(names.t, line, seen, async (text) => read(text))));
      if (typeof reply !== 'string' && !Array.isArray(reply)) return reply;
      say(this.terminal, reply);
    }
    return undefined;
  }
}
