import { RATINGS } from '../bots/analysis/puzzle.ts';
import type { Game } from '../games/game.ts';
import type { Theme } from '../themes/theme.ts';
import { type Exercises, hunt, type Problem, type Puzzle } from './puzzle.ts';
import { type PuzzleRecord, puzzleFile } from './puzzle-record.ts';

/** A lesson is learnt once this many of its positions have been solved. */
export const TO_LEARN = 3;

const keyOf = (game: Game, theme: Theme): string => `${game.id}/${theme.id}`;

export const progressIn = ({ lessons }: PuzzleRecord, game: Game, theme: Theme): { tried: number; solved: number } =>
  lessons?.[keyOf(game, theme)] ?? { tried: 0, solved: 0 };

/** One theme of one game: an example, and then positions to try. They are the same for everyone, and none comes twice. */
export class Lesson implements Exercises {
  trouble?: string;
  private progress: { tried: number; solved: number };
  private readonly goal: number;

  constructor(
    readonly game: Game,
    readonly theme: Theme,
  ) {
    const { values, complaint } = puzzleFile.read();
    [this.progress, this.trouble] = [progressIn(values, game, theme), complaint];
    const { solved } = this.progress;
    this.goal = solved < TO_LEARN ? TO_LEARN : solved + TO_LEARN;
  }

  get standing(): string {
    return `${this.progress.solved} of ${this.goal} solved`;
  }

  example(): Promise<Problem> {
    return this.position(0);
  }

  async next(): Promise<Puzzle | null> {
    const { tried, solved } = this.progress;
    return solved < this.goal ? { ...(await this.position(tried + 1)), seed: null, key: '', theme: this.theme } : null;
  }

  async noteTry(_puzzle: Puzzle, right: boolean): Promise<void> {
    const { game, theme, progress } = this;
    this.progress = { tried: progress.tried + 1, solved: progress.solved + Number(right) };
    const change = (record: PuzzleRecord): PuzzleRecord => ({
      ...record,
      lessons: { ...record.lessons, [keyOf(game, theme)]: this.progress },
    });
    this.trouble = (await puzzleFile.update(change)) ?? undefined;
  }

  close(): void {}

  private position(number: number): Promise<Problem> {
    const { game, theme } = this;
    return hunt(game, game.settle(theme.practice ?? {}), `learn-${theme.id}-${number}`, RATINGS.usual, theme);
  }
}
