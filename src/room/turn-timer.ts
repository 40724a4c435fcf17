import type { Seat } from '../core/game/game.ts';
import { isHuman } from '../core/match/seats.ts';
import type { Room } from './room.ts';

export interface Timing {
  /** The time for each choice. */
  readonly turnMs: number;
  /** What was left of it when the match was last put away. */
  readonly leftMs?: number;
}

/** The least and the most time for each choice. */
export const CLOCK_MS = { shortest: 1000, longest: 7 * 86_400_000 };

/** With this long for each choice, a match is played by turns, and its players are not expected to stay at the table. */
export const isCorrespondence = (turnMs: number): boolean => turnMs >= 3_600_000;

/** Counts down each human's turn. It stands still while the room cannot save. */
export class TurnTimer {
  private left: number;
  private running: { readonly since: number; callOff(): void } | null = null;

  constructor(
    private readonly room: Room,
    readonly timing: Timing,
    private readonly onTimeout: (seat: Seat) => void,
  ) {
    this.left = timing.leftMs ?? timing.turnMs;
    room.subscribe(({ kind }) => {
      if (kind !== 'moved' && kind !== 'rematch' && kind !== 'paused') return;
      this.stop();
      if (kind !== 'paused') this.left = timing.turnMs;
      this.start();
    });
    this.start();
  }

  /** Null when no human is to move. */
  get leftMs(): number | null {
    if (this.human === null) return null;
    return Math.max(0, this.left - (this.running ? this.room.clock.elapsed() - this.running.since : 0));
  }

  get isRunning(): boolean {
    return this.running !== null;
  }

  stop(): void {
    this.left = this.leftMs ?? this.left;
    this.running?.callOff();
    this.running = null;
  }

  private get human(): Seat | null {
    const { match } = this.room;
    const seat = match.seatToMove();
    return seat !== null && isHuman(match.seats[seat]) ? seat : null;
  }

  start(): void {
    const { human, room } = this;
    if (human === null || room.paused !== null || this.running) return;
    this.running = { since: room.clock.elapsed(), callOff: room.clock.after(this.left, () => this.onTimeout(human)) };
  }
}
