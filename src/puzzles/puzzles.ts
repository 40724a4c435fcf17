import { isDeepStrictEqual } from 'node:util';
import type { Analysis } from '../bots/analysis/analyse.ts';
import { gameNamed, USUAL_GAME } from '../catalogue.ts';
import type { Game, Move } from '../games/game.ts';
import type { Reading } from '../games/notation.ts';
import type { OptionValues } from '../games/options.ts';
import type { Match } from '../match/match.ts';
import { hashSeed } from '../match/move-rng.ts';
import type { Perspective } from '../match/perspective.ts';
import { perspectiveOf } from '../match/perspective.ts';
import type { Who } from '../match/seats.ts';
import { fillSeats, USUAL_LEVEL } from '../match/seats.ts';
import { readRecord } from '../records/read-record.ts';
import { keptReviews, reviewKey } from '../review/kept-reviews.ts';
import { reviewBacklog } from '../review/reviewing.ts';
import { loadMatch } from '../store/record-file.ts';
import type { SavedMatch } from '../store/saved-matches.ts';
import { freshSeed } from '../tiles/shuffle.ts';
import { Failure, quietly, UsageError } from '../util/errors.ts';
import { inWorker, pooledSearcher } from '../workers/pool.ts';
import type { PuzzleRecord } from './puzzle-record.ts';
import { afterTry, puzzleFile } from './puzzle-record.ts';

export interface Puzzle {
  /** From the seat that is to move, and no further than the puzzle. */
  readonly seen: Perspective;
  readonly analysis: Analysis;
  /** What brings a new puzzle back; null for one of the player's own mistakes. */
  readonly seed: string | null;
  /** For one of those: what was played then. */
  readonly mistake?: Move;
  /** Its name in the record of puzzles. */
  readonly key: string;
  /** Whether the player has been told the answer before, so that a try does not count. */
  readonly isKnown?: boolean;
  read(text: string): Reading;
}

const puzzleAt = (match: Match, analysis: Analysis, origin: Omit<Puzzle, 'seen' | 'analysis' | 'read'>): Puzzle => ({
  seen: perspectiveOf(match, match.seatToMove()),
  analysis,
  read: (text) => match.read(text),
  ...origin,
});

/** With no game, new puzzles are of the last one that was played. */
export interface PuzzleRequest {
  readonly game?: Game;
  readonly given?: OptionValues;
  readonly seed?: string;
}

/** One sitting of puzzles. Unless a seed is given, every other one is a mistake of the player's, while any are left. */
export class Puzzles {
  record: PuzzleRecord;
  /** What is wrong with the file that holds the streak, if anything. */
  trouble?: string;
  private made = 0;
  private wasOwn = false;
  private readonly seed: string;
  private readonly asked = new Set<string>();
  private readonly leaving = new AbortController();
  private backlog?: Promise<void>;

  private readonly game?: Game;
  private readonly given: OptionValues;

  /** `saved` are the matches to take mistakes from. */
  constructor(
    private readonly saved: readonly SavedMatch[],
    { game, given = {}, seed }: PuzzleRequest,
  ) {
    [this.game, this.given] = [game, given];
    game?.settle(given);
    if (game?.pureLuck) throw new UsageError(`${game.name} is pure luck, so it has no puzzles.`);
    this.seed = seed ?? freshSeed();
    ({ values: this.record, complaint: this.trouble } = puzzleFile.read());
  }

  async next(): Promise<Puzzle> {
    const own = this.wasOwn ? null : await this.ownMistake();
    this.wasOwn = own !== null;
    const puzzle = own ?? (await this.fresh());
    this.backlog ??= this.reviewOlderMatches().catch(() => {});
    return puzzle;
  }

  async noteTry({ key, mistake }: Puzzle, right: boolean): Promise<void> {
    const change = (record: PuzzleRecord): PuzzleRecord =>
      afterTry(record, right, { key, isOwn: mistake !== undefined });
    this.trouble = (await puzzleFile.update(change)) ?? undefined;
    this.record = this.trouble ? change(this.record) : puzzleFile.read().values;
  }

  close(): void {
    this.leaving.abort();
  }

  /** While the player thinks, so that their mistakes can come up later in the sitting. */
  private async reviewOlderMatches(): Promise<void> {
    for await (const _progress of reviewBacklog(this.saved, this.leaving.signal));
  }

  private async fresh(): Promise<Puzzle> {
    const game =
      this.game ??
      this.saved.map(({ summary }) => gameNamed(summary.game)).find(({ pureLuck }) => !pureLuck) ??
      USUAL_GAME;
    const seed = ++this.made === 1 ? this.seed : `${this.seed}-${this.made}`;
    const options = game.settle(this.given);
    const found = await inWorker('huntPuzzle', { game: game.id, options, seed });
    if (!found) throw new Failure(`with these options, ${game.name} has too few choices to make a puzzle of.`);
    const [match, analysis] = [readRecord(found.record), found.analysis];
    const seats = match.seats.map((_, seat): Who => ({ player: seat === match.seatToMove() ? 'human' : USUAL_LEVEL }));
    match.seats = fillSeats(seats, seats.length);
    const isUsual = isDeepStrictEqual(options, game.settle({}));
    const key = `${game.id} ${hashSeed(isUsual ? seed : seed + JSON.stringify(options))}`;
    return puzzleAt(match, analysis, { seed, key, isKnown: this.record.answered?.includes(key) });
  }

  private async ownMistake(): Promise<Puzzle | null> {
    const kept = keptReviews();
    const mended = new Set(this.record.mended);
    for (const { path, summary } of this.saved) {
      if (this.game && summary.game !== this.game.id) continue;
      for (const position of kept.get(reviewKey(summary))?.puzzles ?? []) {
        const key = `${summary.id ?? summary.seed} ${position}`;
        const match = mended.has(key) || this.asked.has(key) ? undefined : quietly(() => loadMatch(path));
        const played = match?.steps[position]?.move;
        const options: OptionValues = match?.options ?? {};
        if (!match || !played || Object.entries(this.given).some(([name, value]) => options[name] !== value)) continue;
        this.asked.add(key);
        match.rewind(position);
        return puzzleAt(match, await pooledSearcher.analyse(match), { seed: null, key, mistake: played });
      }
    }
    return null;
  }
}
