import { playToEnd, unlessForced } from '../bots/lineup.ts';
import { strategyOf } from '../catalogue.ts';
import { Match } from '../match/match.ts';
import { BotThread } from './bot-thread.ts';

/** How `hard` does from the player's chair, with the same deals and opponents. Its game is never saved. */
export class HardsGame {
  private readonly match: Match;
  private thread: BotThread | null = null;

  constructor({ game, options, seed, seats }: Match) {
    this.match = new Match({ game, options, seed, seats });
  }

  /** Plays it on a thread of its own, so that it is ready when the player is. */
  start(): void {
    if (this.thread) return;
    const thread = new BotThread();
    this.thread = thread;
    const hard = unlessForced((match) => thread.move(match));
    // Whatever the thread leaves undone, `finished` does.
    playToEnd(
      this.match,
      this.match.seats.map(() => hard),
    ).catch(() => {});
  }

  stop(): void {
    this.thread?.stop();
  }

  finished(): Match {
    const { match } = this;
    this.stop();
    while (!match.over) match.play(strategyOf(match.game).choose('hard', match.turn()));
    return match;
  }
}
