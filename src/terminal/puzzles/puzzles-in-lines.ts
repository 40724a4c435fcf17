import type { Preferences } from '../../client/play/preferences.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { Advice } from '../../coach/advice/advice.ts';
import { Lesson } from '../../coach/puzzles/lesson.ts';
import type { Exercises, Problem, Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Game, Move } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import { capitalised, folded, printable } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { lessonsOf } from '../../games/themes.ts';
import { coachStore, localCoach } from '../../node/local-coach.ts';
import { leadingRanks, lineInWords, rankingGrid } from '../analysis/ranking.ts';
import { indented } from '../drawing/picture.ts';
import { isQuit } from '../line-mode/line-input.ts';
import { numberedMoves, typedMove } from '../line-mode/numbered-moves.ts';
import { Tracker } from '../table-page/tracker.ts';
import { LineReader } from '../tty/line-reader.ts';
import { say, type Terminal, warn } from '../tty/terminal.ts';
import { lessonRows, nextLesson } from './lesson-text.ts';
import { isRight, puzzleTask } from './puzzle-text.ts';

const HELP =
  'Type the number of a move, or the move itself. unseen lists the tiles that you have not seen, answer gives up, and quit leaves.';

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
    say(terminal, HELP);
    for (;;) {
      if (puzzles.trouble) warn(terminal, `dominoes: ${puzzles.trouble}`);
      const puzzle = await puzzles.next();
      if (!puzzle) return true;
      const { seen, seed, analysis, mistake } = puzzle;
      const names = this.describe('Puzzle', puzzle, seed === null ? '' : ` Seed ${printable(seed)}.`);
      say(terminal, [puzzleTask(puzzle), ...numberedMoves(seen, names, this.preferences.marks && !puzzles.hidesMarks)]);

      const move = await this.tryAt(puzzle, names);
      if (move === undefined) return false;
      const { advice, rank } = new Advice(seen, seen.position, analysis, names).tried(move);
      const best = seen.game.writeMove(advice.analysis[0].move);
      const right = isRight(analysis, rank);
      await puzzles.noteTry(puzzle, right);
      say(terminal, [
        ...(move && !right ? [`Wrong: ${seen.game.writeMove(move)}.`] : []),
        `${right ? 'Right' : 'The answer'}: the best move is ${best}. ${advice.reasonFor(rank ?? 0)}`,
        ...indented(rankingGrid(advice, leadingRanks(advice, rank ?? 0)), 2),
        ...lineInWords(advice),
        ...(mistake ? [`In the match you chose: ${seen.game.writeMove(mistake)}.`] : []),
        `${capitalised(puzzles.standing)}.`,
      ]);
    }
  }

  async teach(game: Game): Promise<void> {
    const { terminal } = this;
    const themes = lessonsOf(game);
    for (;;) {
      const { values: record } = coachStore.puzzles.read();
      const next = nextLesson(record, game);
      say(terminal, [
        '',
        `Lessons in ${game.name}:`,
        ...lessonRows(record, game).map((row, index) => `${index + 1}. ${row}`),
      ]);
      say(terminal, `Type the number of a lesson, or nothing for lesson ${next + 1}. quit leaves.`);
      const line = await this.nextLine();
      if (line === null) return;
      const theme =
        line.trim() === '' ? themes[next] : (themes[Number(line) - 1] ?? themes.find(({ id }) => id === folded(line)));
      if (!theme) {
        say(terminal, 'No lesson has that number.');
        continue;
      }
      const lesson = new Lesson(localCoach, game, theme);
      say(terminal, ['', `${theme.name}. ${theme.lesson}`]);
      const example = await lesson.example();
      const { seen, analysis } = example;
      const advice = new Advice(seen, seen.position, analysis, this.describe('An example', example));
      say(terminal, [`The best move is ${game.writeMove(analysis[0].move)}. ${advice.reasonFor(0)}`, '']);
      if (!(await this.ask(lesson))) return;
    }
  }

  close(): void {
    this.reader.close();
  }

  private describe(heading: string, { seen }: Problem, more = ''): Names {
    const narrator = new Narrator(seen, this.terminal);
    say(this.terminal, [
      '',
      `${heading}: ${narrator.title(seen.view().round).join(', ')}.${more}`,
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
      const word = folded(line);
      if (word === 'answer' || word === 'skip') return null;
      const help = ['help', '?', 'hint'].includes(word) ? HELP : null;
      const reply =
        word === 'unseen'
          ? new Tracker(seen, names).inWords()
          : (help ?? (await typedMove(line, seen, async (text) => read(text))));
      if (typeof reply !== 'string' && !Array.isArray(reply)) return reply;
      say(this.terminal, reply);
    }
    return undefined;
  }
}
