import type { Seat } from '../../core/game/game.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import type { Playback } from './playback.ts';

/** The bell of a hosted table. It rings when a wait ends in this player's turn: once that is on show, or at once if the table is covered. */
export class TurnBell {
  private rungFor = -1;

  constructor(
    private readonly seat: LiveSeat,
    private readonly playback: Playback,
    private readonly ring: () => void,
  ) {}

  ringIfDue(): void {
    const { seat } = this;
    const { seen, phase, running, autoplay, automatic, shown } = this.playback;
    const isOwn = (mover: Seat | null | undefined): boolean => seat.own.some((own) => own === mover);
    const waited = isOwn(seen.seatToMove()) && !isOwn(seen.steps.at(-1)?.seat);
    // Draws that play themselves lead to a tile that does not.
    const isDue = phase !== 'waiting' || !running || automatic.moveAt(shown)?.kind === 'draw';
    if (!seat.multiplayer || autoplay || !waited || !isDue || this.rungFor === seen.position) return;
    this.rungFor = seen.position;
    this.ring();
  }

  /** Starts afresh, for a new match. */
  reset(): void {
    this.rungFor = -1;
  }
}
