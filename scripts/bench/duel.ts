import type { Game } from '../../src/core/game/game.ts';
import { Match } from '../../src/core/match/match.ts';
import type { Level } from '../../src/core/match/seats.ts';
import { times } from '../../src/core/util/lists.ts';
import { mean, standardError } from '../../src/core/util/statistics.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import type { Mover } from '../../src/search/movers.ts';
import { moverFor, playToEnd } from '../../src/search/movers.ts';
import type { Rival } from './rivals.ts';
import { rivalMover } from './rivals.ts';
import { sharedOut } from './threads.ts';

export type Contender = Level | Rival;

export interface Duel {
  readonly game: string;
  readonly players: number;
  readonly contenders: readonly [Contender, Contender];
  readonly rounds: number;
}

function moverOf(game: Game, contender: Contender): Mover {
  return contender === 'flat' || contender === 'tree' || contender === 'planner'
    ? rivalMover(game, contender)
    : moverFor(strategyOf(game), contender);
}

/** For each deal, the first contender's share of its two rounds: one from each side, with a tie as half. */
async function playShare(duel: Duel, deals: readonly number[]): Promise<number[]> {
  const game = gameNamed(duel.game);
  const options = game.settle({ players: duel.players, rounds: 1 });
  const movers = duel.contenders.map((contender) => moverOf(game, contender));
  const shares: number[] = [];
  for (const deal of deals) {
    let won = 0;
    for (const side of [0, 1]) {
      // Keep these seeds for measuring: tune on others.
      const match = new Match({ game, options, seed: `bench-${deal}`, seats: [] });
      await playToEnd(
        match,
        times(duel.players, (seat) => movers[(seat + side) % 2]),
      );
      const winners = match.winners();
      if (winners.includes(side)) won += winners.includes(1 - side) ? 0.5 : 1;
    }
    shares.push(won / 2);
  }
  return shares;
}

const playShares = sharedOut('duel', playShare);

/** The first contender's share of the rounds, and the margin of its 95% interval. */
export async function playDuel(duel: Duel): Promise<{ share: number; margin: number }> {
  const shares = await playShares(duel, Math.ceil(duel.rounds / 2));
  return { share: mean(shares), margin: 1.96 * standardError(shares) };
}
