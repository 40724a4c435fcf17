import type { Move } from '../../games/game.ts';
import type { Puzzle, Puzzles } from '../../puzzles/puzzles.ts';
import { capitalised, folded, printable } from '../../util/text.ts';
import { Advice } from '../analysis/advice.ts';
import { leadingRanks, rankingGrid } from '../analysis/ranking.ts';
import { indented } from '../drawing/picture.ts';
import { presenterFor } from '../games/index.ts';
import { isQuit } from '../line-mode/line-input.ts';
import { numberedMoves, typedMove } from '../line-mode/numbered-moves.ts';
import type { Preferences } from '../live-match/preferences.ts';
import { Narrator } from '../narration/narrator.ts';
import { Tracker } from '../narration/tracker.ts';
import { LineReader } from '../terminal/line-reader.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { say, warn } from '../terminal/terminal.ts';
import type { Names } from '../wording/names.ts';
import { puzzleTask, streakOf } from './puzzle-text.ts';

const HELP =
  'Type the number of a move, or the move itself. unseen lists the tiles that you have not seen, answer gives up, and quit leaves.';

/** Puzzles in plain lines of text, until the player leaves or the input ends. */
export async function puzzlesInLines(terminal: Terminal, puzzles: Puzzles, { marks }: Preferences): Promise<void> {
  let wake = (): void => {};
  const reader = new LineReader(terminal.input, () => wake());

  async function ask(): Promise<string | null> {
    if (terminal.interactive) terminal.write('> ');
    while (reader.next === undefined && !reader.ended) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const line = reader.take()?.normalize('NFKC');
    return line === undefined || isQuit(line) ? null : line;
  }

  /** Null is giving up, and undefined leaving. */
  async function tryAt({ seen, read }: Puzzle, names: Names): Promise<Move | null | undefined> {
    for (let line = await ask(); line !== null; line = await ask()) {
      const word = folded(line);
      if (word === 'answer' || word === 'skip') return null;
      const reply =
        word === 'unseen'
          ? new Tracker(seen, names).inWords()
          : ['help', '?', 'hint'].includes(word)
            ? HELP
            : typedMove(line, seen, names, read);
      if (typeof reply !== 'string' && !Array.isArray(reply)) return reply;
      say(terminal, reply);
    }
    return undefined;
  }

  try {
    say(terminal, HELP);
    for (;;) {
      if (puzzles.trouble) warn(terminal, `dominoes: ${puzzles.trouble}`);
      const puzzle = await puzzles.next();
      const { seen, seed, analysis, mistake } = puzzle;
      const narrator = new Narrator(seen, terminal);
      const { names } = narrator;
      say(terminal, [
        '',
        `Puzzle: ${narrator.title(seen.view().round).join(', ')}.${seed === null ? '' : ` Seed ${printable(seed)}.`}`,
        ...narrator.round(seen.position, false),
        ...presenterFor(seen.game).describe(seen.view(), names),
        puzzleTask(puzzle),
        ...numberedMoves(seen, names, marks),
      ]);

      const move = await tryAt(puzzle, names);
      if (move === undefined) return;
      const { advice, rank } = new Advice(seen, seen.position, analysis, names).tried(move);
      const best = seen.game.writeMove(advice.analysis[0].move);
      await puzzles.noteTry(puzzle, rank === 0);
      say(terminal, [
        ...(move && rank !== 0 ? [`Wrong: ${seen.game.writeMove(move)}.`] : []),
        `${rank === 0 ? 'Right' : 'The answer'}: the best move is ${best}. ${advice.compare(rank || 1)}`,
        ...indented(rankingGrid(advice, leadingRanks(advice, rank ?? 0)), 2),
        ...(mistake ? [`In the match you chose: ${seen.game.writeMove(mistake)}.`] : []),
        `${capitalised(streakOf(puzzles.record))}.`,
      ]);
    }
  } finally {
    reader.close();
  }
}
