import type { Searcher } from '../coach/searcher/searcher.ts';
import type { Move, Seat } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import type { Level } from '../core/match/seats.ts';
import { isDecisionAt } from '../games/decisions.ts';
import { strategyOf } from '../games/strategies.ts';
import { searches } from '../search/levels.ts';
import type { Mover } from '../search/movers.ts';
import { moversFor, unlessForced } from '../search/movers.ts';

export interface BotSettings {
  /** Starts an outside bot. Whoever hands this in stops it. */
  outsideBot?(command: string): Mover;
  /** Whether a human's only move is made for them. */
  readonly playsForcedMoves?: boolean;
  /** Hears of a search that failed, so that `medium` made the move. */
  onSearchFault?(error: unknown): void;
}

interface Callbacks {
  onReady(): void;
  onFault(error: unknown): void;
}

/** Finds every move in a room that no person makes. The seat on turn thinks at once, and its move waits in `ready`. */
export class RoomBots {
  /** Humans who have asked for their turns to be played for them, in a game of pure luck. */
  readonly automatic = new Set<Seat>();
  /** The levels that play for absent humans. */
  readonly standIns = new Map<Seat, Level>();
  private readonly movers: readonly (Mover | null)[];
  private thought: { move?: Move } | null = null;

  constructor(
    { seats }: Match,
    private readonly searcher: Searcher,
    private readonly settings: BotSettings,
    private readonly callbacks: Callbacks,
  ) {
    this.movers = moversFor(seats, (level) => this.builtIn(level), settings.outsideBot);
  }

  get ready(): Move | undefined {
    return this.thought?.move;
  }

  think(match: Match): void {
    const seat = match.seatToMove();
    const choice = seat === null ? undefined : this.moverFor(seat, match)?.(match);
    if (!(choice instanceof Promise)) {
      this.thought = { move: choice };
      return;
    }
    const thought: { move?: Move } = {};
    this.thought = thought;
    // After an undo, the answer is to a question that no longer stands.
    choice.then(
      (move) => {
        thought.move = move;
        if (this.thought === thought) this.callbacks.onReady();
      },
      (error: unknown) => this.thought === thought && this.callbacks.onFault(error),
    );
  }

  stop(): void {
    this.thought = null;
  }

  private moverFor(seat: Seat, match: Match): Mover | null {
    const standIn = this.standIns.get(seat);
    const bot = standIn ? this.builtIn(standIn) : this.movers[seat];
    const isForced = !bot && this.settings.playsForcedMoves && !isDecisionAt(match, match.position);
    return this.automatic.has(seat) || isForced ? () => match.legal()[0] : bot;
  }

  private builtIn(level: Level): Mover {
    return unlessForced((match) => {
      const [strategy, turn] = [strategyOf(match.game), match.turn()];
      if (!searches(match.game, level)) return strategy.choose(level, turn);
      return this.searcher.move(match).catch((error: unknown) => {
        this.settings.onSearchFault?.(error);
        return strategy.choose('medium', turn);
      });
    });
  }
}
