import { Match } from '../../core/match/match.ts';
import { strategyOf } from '../../games/strategies.ts';
import { unlessForced } from '../../search/movers.ts';
import type { Searcher } from '../searcher/searcher.ts';

/** How `hard` does from the player's chair, with the same deals and opponents. Its game is never saved. */
export class HardsGame {
  private readonly match: Match;
  private state: 'waiting' | 'playing' | 'stopped' = 'waiting';

  constructor({ game, options, seed, seats }: Match) {
    this.match = new Match({ game, options, seed, seats });
  }

  /** Plays it in the background, so that it is ready when the player is. Whatever is left undone, `finished` does. */
  async start(searcher: Searcher): Promise<void> {
    if (this.state !== 'waiting') return;
    this.state = 'playing';
    const hard = unlessForced((match) => searcher.move(match));
    while (!this.match.over) {
      const move = await Promise.resolve(hard(this.match)).catch(() => null);
      if (!move || this.state !== 'playing') return;
      this.match.play(move);
    }
  }

  stop(): void {
    this.state = 'stopped';
  }

  finished(): Match {
    const { match } = this;
    this.stop();
    while (!match.over) match.play(strategyOf(match.game).choose('hard', match.turn()));
    return match;
  }
}
