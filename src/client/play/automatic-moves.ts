import type { Move, Seat } from '../../core/game/game.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { seenFrom } from '../seat/live-seat.ts';
import { forcedMove, hasJustDrawn } from './forced-moves.ts';

interface LaidHand {
  readonly seat: Seat;
  readonly round: number;
  /** The position in which the player laid it down. */
  readonly at: number;
}

/** The moves that a screen makes for its own players without asking. Each is an ordinary move in the record. */
export class AutomaticMoves {
  private laid: readonly LaidHand[] = [];

  constructor(
    private readonly seat: LiveSeat,
    private readonly autoKnock: boolean,
  ) {}

  /** The move to make unasked. Null where the turn is someone else's, or the player is to be asked. */
  moveAt(position: number): Move | null {
    const turn = this.seat.publicView.seatToMove(position);
    if (turn === null || !this.seat.own.includes(turn)) return null;
    const seen = seenFrom(this.seat, turn);
    if (this.laidIn(position).some(({ seat }) => seat === turn))
      return presenterFor(seen.game).layDown?.(seen.view(position))?.move ?? null;
    const move = forcedMove(seen, position);
    return this.autoKnock || (move?.kind === 'draw' && hasJustDrawn(seen, position)) ? move : null;
  }

  /** The player on turn wants the rest of their round played for them. */
  layDown(position: number): void {
    const { turn, round } = this.seat.publicView.view(position);
    if (turn !== null) this.laid = [...this.laid, { seat: turn, round, at: position }];
  }

  isLaidDown(position: number): boolean {
    return this.laidIn(position).length > 0;
  }

  /** Forgets the hands that were laid down from `position` on: after an undo, or for a new match. */
  forgetFrom(position: number): void {
    this.laid = this.laid.filter(({ at }) => at < position);
  }

  private laidIn(position: number): LaidHand[] {
    return this.laid.filter(({ at, round }) => at < position && round === this.seat.publicView.view(position).round);
  }
}
