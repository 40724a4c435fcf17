import { aimAfter, firstAim, lessonSeed, TO_LEARN } from '../../src/coach/puzzles/lesson.ts';
import { huntPuzzle } from '../../src/coach/searcher/tasks.ts';
import type { Game } from '../../src/core/game/game.ts';
import type { HandMove } from '../../src/core/game/rounds.ts';
import { english } from '../../src/core/language/message.ts';
import { times } from '../../src/core/util/lists.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import type { Theme } from '../../src/games/shared/theme.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { lessonsOf } from '../../src/games/themes.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { rankOf } from '../../src/search/analysis/analyse.ts';
import { RATINGS } from '../../src/search/analysis/difficulty.ts';
import type { Aim } from '../../src/search/analysis/puzzle.ts';
import { median } from './speed.ts';

const SEEDS = 12;
const GAMES_OF_SKILL = GAMES.filter(({ pureLuck }) => !pureLuck);

type Found = NonNullable<ReturnType<typeof huntPuzzle>> & { readonly seconds: number };

/** The time is the processor's, so a busy machine changes it little. */
function timedHunt(game: Game, seed: string, aim: Aim, theme?: Theme): Found {
  const started = process.cpuUsage();
  const found = huntPuzzle({
    game: game.id,
    options: game.settle(theme?.practice ?? {}),
    seed,
    theme: theme?.id,
    ...aim,
  });
  if (!found) throw new RangeError(`no puzzle of ${game.id} was found for ${seed}`);
  return { ...found, seconds: process.cpuUsage(started).user / 1e6 };
}

function medianAndLongest(found: readonly Found[]): string[] {
  const all = found.map(({ seconds }) => seconds);
  return [median(all), Math.max(...all)].map((time) => `${time.toFixed(1)} s`);
}

function mediumSolves(game: Game, { record, analysis }: Found): boolean {
  const [turn, strategy] = [readRecord(record).turn(), strategyOf(game)];
  const rank = rankOf(
    analysis,
    strategy.choose('medium', turn),
    (move) => strategy.adviser?.effect(turn.view, move) ?? '',
  );
  return !analysis[rank].clearlyWorse;
}

function hasOneTile({ record }: Found): boolean {
  const tiles = new Set(
    readRecord(record)
      .legal()
      .map((move) => (move as HandMove).tile),
  );
  return tiles.size === 1 && !tiles.has(null);
}

export async function* puzzles(): AsyncGenerator<readonly string[]> {
  yield [`of ${SEEDS} first puzzles`, 'medium solves', 'only one tile can be played', 'median time to find', 'longest'];
  for (const game of GAMES_OF_SKILL) {
    const found = times(SEEDS, (seed) => timedHunt(game, `bench-${seed}`, { rating: RATINGS.usual }));
    const counts = [found.filter((each) => mediumSolves(game, each)), found.filter(hasOneTile)];
    yield [english(game.name), ...counts.map(({ length }) => String(length)), ...medianAndLongest(found)];
  }
}

/** What a player gets who solves each at the first try. */
function positionsOf(game: Game, theme: Theme): Found[] {
  const positions: Found[] = [];
  for (let number = 1; number <= TO_LEARN; number++) {
    const last = positions.at(-1);
    positions.push(timedHunt(game, lessonSeed(theme, number), last ? aimAfter(last) : firstAim(), theme));
  }
  return positions;
}

const rises = (positions: readonly Found[]): boolean =>
  positions.slice(1).every(({ rating }, before) => rating > positions[before].rating);

export async function* lessons(): AsyncGenerator<readonly string[]> {
  yield ['lessons', 'rise at each step', 'median ratings', 'median time to the example', 'longest'];
  for (const game of GAMES_OF_SKILL) {
    const themes = lessonsOf(game);
    const all = themes.map((theme) => positionsOf(game, theme));
    yield [
      english(game.name),
      `${all.filter(rises).length} of ${all.length}`,
      times(TO_LEARN, (step) => median(all.map((positions) => positions[step].rating))).join(', '),
      ...medianAndLongest(themes.map((theme) => timedHunt(game, lessonSeed(theme, 0), {}, theme))),
    ];
  }
}
