import type { Seat } from '../../games/game.ts';
import { presenterFor } from '../games/index.ts';
import type { Choice } from '../games/presenter.ts';
import { NO_CHOICE, pointAtMove, steer } from '../table/choice.ts';
import type { Sitting } from './sitting.ts';

/** What the player at the keyboard is pointing at. */
export class Cursor {
  choice: Choice = NO_CHOICE;
  /** Whether the player has moved it since it was last placed for them. */
  steered = false;

  constructor(private readonly sitting: Sitting) {}

  hide(): void {
    this.choice = NO_CHOICE;
    this.steered = false;
  }

  /** While others move, a tile can be picked but not played. */
  browse(seat: Seat | null): void {
    this.choice = { slots: this.slotsFor(seat, []), slot: this.steered ? this.choice.slot : null, move: null };
  }

  /** Points at a sensible move: on the tile that was picked while browsing, if that one can be played. */
  offerMoves(): void {
    const { match } = this.sitting;
    const slots = this.slotsFor(match.seatToMove(), match.legal());
    const { slot } = this.choice;
    this.choice =
      this.steered && slot !== null && slots[slot]?.length > 0
        ? { slots, slot, move: this.sitting.sensibleMove(slots[slot]) }
        : pointAtMove(slots, this.sitting.sensibleMove());
    this.steered = false;
  }

  pointAt(move: unknown): void {
    this.choice = pointAtMove(this.choice.slots, move);
  }

  /** False if the key is not one that moves it. */
  steer(key: string): boolean {
    const choice = steer(this.choice, key, (moves) => this.sitting.sensibleMove(moves));
    this.choice = choice ?? this.choice;
    this.steered ||= choice !== null;
    return choice !== null;
  }

  private slotsFor(seat: Seat | null, legal: readonly unknown[]): unknown[][] {
    const { match } = this.sitting;
    return presenterFor(match.game).slots(match.view(seat), legal);
  }
}
