import type { Game } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Theme } from '../../games/shared/theme.ts';
import type { Aim } from '../../search/analysis/puzzle.ts';
import type { CoachParts } from '../coach-parts.ts';
import { m } from '../messages.en.ts';
import { type Exercises, hunt, type Problem, type Puzzle } from './puzzle.ts';
import type { PuzzleRecord } from './puzzle-record.ts';

/** A lesson is learnt once this many of its positions have been solved. */
export const TO_LEARN = 3;

/** The rating that a lesson's first position is aimed at, and how much harder each is to be than the one just solved. */
const RISE = { first: 1000, step: 200 };

/** `solved` counts the positions that were solved in an earlier sitting. */
export const firstAim = (solved = 0): Aim => ({ rating: RISE.first + RISE.step * solved });

export const aimAfter = ({ rating }: { readonly rating: number }): Aim => ({
  rating: rating + RISE.step,
  above: rating,
});

/** The example is number 0. */
export const lessonSeed = (theme: Theme, number: number): string => `learn-${theme.id}-${number}`;

const keyOf = (game: Game, theme: Theme): string => `${game.id}/${theme.id}`;

export const progressIn = ({ lessons }: PuzzleRecord, game: Game, theme: Theme): { tried: number; solved: number } =>
  lessons?.[keyOf(game, theme)] ?? { tried: 0, solved: 0 };

/** One theme of one game: an example, and then positions to try. Each that is solved brings a harder one, and none comes twice. */
export class Lesson implements Exercises {
  trouble?: Message;
  /** The marks would do the lesson's sums. */
  readonly hidesMarks = true;
  private progress: { tried: number; solved: number };
  private readonly goal: number;
  private aim: Aim;
  private readonly hunts = new Map<string, Promise<Problem>>();

  constructor(
    private readonly coach: CoachParts,
    readonly game: Game,
    readonly theme: Theme,
  ) {
    const { values, complaint } = coach.store.puzzles.read();
    [this.progress, this.trouble] = [progressIn(values, game, theme), complaint];
    const { solved } = this.progress;
    this.goal = solved < TO_LEARN ? TO_LEARN : solved + TO_LEARN;
    this.aim = firstAim(Math.min(solved, TO_LEARN));
  }

  get standing(): Message {
    return m.lessonStanding({ solved: this.progress.solved, goal: this.goal });
  }

  async example(): Promise<Problem> {
    const example = await this.position(0, {});
    this.prepare(this.progress.tried + 1, this.aim);
    return example;
  }

  async next(): Promise<Puzzle | null> {
    const { tried, solved } = this.progress;
    if (solved >= this.goal) return null;
    const problem = await this.position(tried + 1, this.aim);
    if (solved + 1 < this.goal) this.prepare(tried + 2, aimAfter(problem));
    return { ...problem, seed: null, key: '', theme: this.theme };
  }

  async noteTry(puzzle: Puzzle, right: boolean): Promise<void> {
    const { game, theme, progress } = this;
    this.progress = { tried: progress.tried + 1, solved: progress.solved + Number(right) };
    if (right) this.aim = aimAfter(puzzle);
    else this.prepare(this.progress.tried + 1, this.aim);
    const change = (record: PuzzleRecord): PuzzleRecord => ({
      ...record,
      lessons: { ...record.lessons, [keyOf(game, theme)]: this.progress },
    });
    this.trouble = (await this.coach.store.puzzles.update(change)) ?? undefined;
  }

  close(): void {}

  /** Looks for a position while the player reads or thinks. A failure is told when the position is asked for. */
  private prepare(number: number, aim: Aim): void {
    this.position(number, aim).catch(() => {});
  }

  private position(number: number, aim: Aim): Promise<Problem> {
    const { game, theme, hunts } = this;
    const key = JSON.stringify([number, aim]);
    const found =
      hunts.get(key) ??
      hunt(this.coach.searcher, game, game.settle(theme.practice ?? {}), lessonSeed(theme, number), aim, theme);
    hunts.set(key, found);
    return found;
  }
}
