import { Match } from '../../src/core/match/match.ts';
import type { Level } from '../../src/core/match/seats.ts';
import { LEVELS } from '../../src/core/match/seats.ts';
import { sum } from '../../src/core/util/lists.ts';
import { mean } from '../../src/core/util/statistics.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { texas42 } from '../../src/games/texas-42/index.ts';
import type { FortyTwoMove, FortyTwoView } from '../../src/games/texas-42/state.ts';
import { wasMade } from '../../src/games/texas-42/state.ts';
import { sharedOut } from './threads.ts';

const HANDS = 200;

interface Hand {
  readonly calls: number;
  readonly bids: number;
  /** Null if all passed. */
  readonly made: boolean | null;
  readonly milliseconds: { readonly calls: number[]; readonly plays: number[] };
}

/** One level in all four seats. */
const play = sharedOut('bidding', async (level: Level, deals) =>
  deals.map((deal): Hand => {
    const match = new Match({
      game: texas42,
      options: texas42.settle({ rounds: 1 }),
      seed: `bench-${deal}`,
      seats: [],
    });
    const milliseconds: Hand['milliseconds'] = { calls: [], plays: [] };
    while (!match.over) {
      const turn = match.turn();
      const started = performance.now();
      const move = strategyOf(texas42).choose(level, turn) as FortyTwoMove;
      if (turn.legal.length > 1) milliseconds[move.tile ? 'plays' : 'calls'].push(performance.now() - started);
      match.play(move);
    }
    const { table } = match.view(null) as FortyTwoView;
    const { calls, contract } = table;
    return {
      calls: calls.length,
      bids: calls.filter(({ bid }) => bid !== null).length,
      made: contract && wasMade(table, contract),
      milliseconds,
    };
  }),
);

export async function* bidding(): AsyncGenerator<readonly string[]> {
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(0)}%`;
  const timed = (taken: number[]): string => `${mean(taken).toFixed(0)} ms, at most ${Math.max(...taken).toFixed(0)}`;
  yield ['Texas 42', 'calls that are bids', 'hands that all pass', 'bids made', 'a call', 'a play'];
  for (const level of LEVELS) {
    const hands = await play(level, HANDS);
    const bid = hands.filter(({ made }) => made !== null);
    yield [
      level,
      share(sum(hands.map(({ bids }) => bids)), sum(hands.map(({ calls }) => calls))),
      share(HANDS - bid.length, HANDS),
      share(bid.filter(({ made }) => made).length, bid.length),
      ...(['calls', 'plays'] as const).map((kind) => timed(hands.flatMap(({ milliseconds }) => milliseconds[kind]))),
    ];
  }
}
