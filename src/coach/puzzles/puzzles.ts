import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { hashSeed } from '../../core/match/move-rng.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { UsageError } from '../../core/util/errors.ts';
import { clamp } from '../../core/util/lists.ts';
import { gameNamed, USUAL_GAME } from '../../games/catalogue.ts';
import type { Theme } from '../../games/shared/theme.ts';
import { strategyOf } from '../../games/strategies.ts';
import { RATINGS } from '../../search/analysis/difficulty.ts';
import { hasOneBestMove } from '../../search/analysis/puzzle.ts';
import type { CoachParts } from '../coach-parts.ts';
import { m } from '../messages.en.ts';
import { reviewKey } from '../review/kept-reviews.ts';
import { reviewBacklog } from '../review/review-matches.ts';
import type { SavedMatch } from '../summary.ts';
import type { Exercises, Puzzle } from './puzzle.ts';
import { hunt, problemAt } from './puzzle.ts';
import type { PuzzleRecord } from './puzzle-record.ts';
import { afterTry, ratingIn } from './puzzle-record.ts';

/** A seed may end with the rating to aim at, so that it brings the same puzzle to a player of any strength. */
const AIMED_SEED = /@(\d{3,4})$/;

/** With no game, new puzzles are of the last one that was played. */
export interface PuzzleRequest {
  readonly game?: Game;
  readonly given?: OptionValues;
  readonly seed?: string;
  readonly theme?: Theme;
}

/** One sitting of puzzles. Unless a seed is given, every other one is a mistake of the player's, while any are left. */
export class Puzzles implements Exercises {
  record: PuzzleRecord;
  /** What is wrong with the file that holds the streak, if anything. */
  trouble?: Message;
  private made = 0;
  private wasOwn = false;
  private readonly seed?: string;
  private readonly theme?: Theme;
  private readonly asked = new Set<string>();
  private readonly leaving = new AbortController();
  private backlog?: Promise<void>;

  private readonly game?: Game;
  private readonly given: OptionValues;

  /** `saved` are the matches to take mistakes from. */
  constructor(
    private readonly coach: CoachParts,
    private readonly saved: readonly SavedMatch[],
    { game, given = {}, seed, theme }: PuzzleRequest,
  ) {
    [this.game, this.given, this.seed, this.theme] = [game, given, seed, theme];
    game?.settle(given);
    if (game?.pureLuck) throw new UsageError(m.noPuzzles({ game: game.name }));

    ({ values: this.record, complaint: this.trouble } = coach.store.puzzles.read());
  }

  get standing(): Message {
    const { record } = this;
    return m.puzzleStanding({ streak: record.streak, best: record.bestStreak, rating: ratingIn(record) });
  }

  async next(): Promise<Puzzle> {
    const mistake = this.wasOwn ? null : await this.ownMistake();
    this.wasOwn = mistake !== null;
    const puzzle = mistake ?? (await this.fresh());
    this.backlog ??= this.reviewOlderMatches().catch(() => {});
    return puzzle;
  }

  async noteTry({ key, mistake, theme, rating }: Puzzle, right: boolean): Promise<void> {
    const change = (record: PuzzleRecord): PuzzleRecord =>
      afterTry(record, right, { key, isOwn: mistake !== undefined, rating: mistake || theme ? null : rating });
    const { puzzles } = this.coach.store;
    this.trouble = (await puzzles.update(change)) ?? undefined;
    this.record = this.trouble ? change(this.record) : puzzles.read().values;
  }

  close(): void {
    this.leaving.abort();
  }

  /** While the player thinks, so that their mistakes can come up later in the sitting. */
  private async reviewOlderMatches(): Promise<void> {
    for await (const _progress of reviewBacklog(this.coach, this.saved, this.leaving.signal));
  }

  private async fresh(): Promise<Puzzle> {
    const game =
      this.game ??
      this.saved.map(({ summary }) => gameNamed(summary.game)).find(({ pureLuck }) => !pureLuck) ??
      USUAL_GAME;
    const { theme } = this;
    const given = ++this.made === 1 ? this.seed : this.seed?.replace(/(@\d+)?$/, `-${this.made}$1`);
    const seed = given ?? `${freshSeed()}@${clamp(ratingIn(this.record), RATINGS.least, RATINGS.most)}`;
    const options = game.settle({ ...theme?.practice, ...this.given });
    const rating = Number(AIMED_SEED.exec(seed)?.[1] ?? RATINGS.usual);
    const isUsual = !theme && JSON.stringify(options) === JSON.stringify(game.settle({}));
    const key = `${game.id} ${hashSeed(isUsual ? seed : `${seed}${JSON.stringify(options)}${theme?.id ?? ''}`)}`;
    return {
      ...(await hunt(this.coach.searcher, game, options, seed, { rating }, theme)),
      seed,
      key,
      theme,
      isKnown: this.record.answered?.includes(key),
    };
  }

  private async ownMistake(): Promise<Puzzle | null> {
    const { store, searcher } = this.coach;
    const kept = store.reviews();
    const mended = new Set(this.record.mended);
    for (const saved of this.saved) {
      const { summary } = saved;
      if (this.game && summary.game !== this.game.id) continue;
      const { puzzles = [], mistakes = [] } = kept.get(reviewKey(summary)) ?? {};
      const { theme } = this;
      for (const position of puzzles) {
        if (theme && !mistakes.some((mistake) => mistake.position === position && mistake.theme === theme.id)) continue;
        const key = `${summary.id ?? summary.seed} ${position}`;
        const match = mended.has(key) || this.asked.has(key) ? undefined : store.load(saved);
        const played = match?.steps[position]?.move;
        const options: OptionValues = match?.options ?? {};
        if (!match || !played || Object.entries(this.given).some(([name, value]) => options[name] !== value)) continue;
        this.asked.add(key);
        match.rewind(position);
        const analysis = await searcher.analyse(match);
        // The review may be from a coach that knew less.
        if (!hasOneBestMove(analysis)) continue;
        const rating = strategyOf(match.game).adviser?.ratePuzzle(match.turn(), analysis[0].move) ?? RATINGS.usual;
        return { ...problemAt(match, analysis, rating), seed: null, key, theme, mistake: played };
      }
    }
    return null;
  }
}
