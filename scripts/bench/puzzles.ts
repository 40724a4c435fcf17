import { rankOf } from '../../src/bots/analysis/analyse.ts';
import { RATINGS } from '../../src/bots/analysis/puzzle.ts';
import { GAMES, gameNamed, strategyOf } from '../../src/catalogue.ts';
import type { HandMove } from '../../src/games/rounds.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { huntPuzzle } from '../../src/workers/tasks.ts';
import { median } from './speed.ts';
import { sharedOut } from './threads.ts';

const SEEDS = 12;

/** For each seed: how long the puzzle took to find, and how easy it is. */
const hunted = sharedOut('puzzles', async (id: string, deals) =>
  deals.map((deal) => {
    const game = gameNamed(id);
    const started = performance.now();
    const found = huntPuzzle({ game: id, options: game.settle({}), seed: `bench-${deal}`, rating: RATINGS.usual });
    if (!found) throw new RangeError(`no puzzle of ${id} was found`);
    const seconds = (performance.now() - started) / 1000;
    const turn = readRecord(found.record).turn();
    const strategy = strategyOf(game);
    const rank = rankOf(
      found.analysis,
      strategy.choose('medium', turn),
      (move) => strategy.adviser?.effect(turn.view, move) ?? '',
    );
    const tiles = new Set(turn.legal.map((move) => (move as HandMove).tile));
    return { seconds, solved: !found.analysis[rank].clearlyWorse, hasOneTile: tiles.size === 1 && !tiles.has(null) };
  }),
);

export async function* puzzles(): AsyncGenerator<readonly string[]> {
  yield [`of ${SEEDS} first puzzles`, 'medium solves', 'only one tile can be played', 'median time to find', 'longest'];
  for (const { id, name } of GAMES.filter(({ pureLuck }) => !pureLuck)) {
    const found = await hunted(id, SEEDS);
    const seconds = found.map((each) => each.seconds);
    const counts = [found.filter(({ solved }) => solved), found.filter(({ hasOneTile }) => hasOneTile)];
    yield [
      name,
      ...counts.map(({ length }) => String(length)),
      ...[median(seconds), Math.max(...seconds)].map((time) => `${time.toFixed(1)} s`),
    ];
  }
}
