import type { Move } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import type { Choice, GameKey, Picker } from '../../games/shared/picking.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { firstPlayable, NO_CHOICE, pointAtMove, pointAtSlot, steer } from './choice.ts';
import type { Playback } from './playback.ts';

/** What the player at the keyboard is pointing at. */
export class Cursor {
  choice: Choice = NO_CHOICE;
  /** Whether the player has moved the cursor since it was last placed for them. */
  steered = false;
  /** The moves on offer. Each turn has a list of its own. */
  offer: readonly Move[] = [];

  constructor(
    private readonly seat: LiveSeat,
    private readonly playback: Playback,
    private readonly picker: Picker,
    public marks: boolean,
  ) {}

  hide(): void {
    [this.choice, this.steered, this.offer] = [NO_CHOICE, false, []];
  }

  /** Puts the cursor where the phase calls for. */
  place(): void {
    const { phase } = this.playback;
    if (phase === 'choosing') this.offerMoves();
    else if (phase === 'waiting' && this.seat.own.length === 1) this.browse();
    else this.hide();
  }

  pointAt(move: Move): void {
    this.choice = pointAtMove(this.choice.slots, move);
  }

  /** False if the key is not one that moves the cursor. */
  steer(key: string): boolean {
    const choice = steer(this.choice, key, this.picker);
    this.choice = choice ?? this.choice;
    this.steered ||= choice !== null;
    return choice !== null;
  }

  /** Presses one of the game's own keys, which may rearrange the slots. Returns what it has to say. */
  pressGameKey(key: GameKey): Message | null {
    const { seen, shown } = this.playback;
    const { notice, slot = this.choice.slot } = key.press(seen.view(shown), this.choice.slot);
    if (this.choice.slots.length === 0) return notice;
    const slots = this.slots();
    const moves = slots[slot ?? -1] ?? [];
    const kept = moves.find((move) => move === this.choice.move);
    this.choice = { slots, slot, move: kept ?? moves[0] ?? null };
    return notice;
  }

  /** While others move, a tile can be picked but not played. */
  private browse(): void {
    this.offer = [];
    this.choice = { slots: this.slots(), slot: this.steered ? this.choice.slot : null, move: null };
  }

  /** Points at the first tile that can be played, unless another was picked while browsing. */
  private offerMoves(): void {
    this.offer = movesOnOffer(this.playback.seen);
    const slots = this.slots();
    const { slot } = this.choice;
    this.choice =
      this.steered && slot !== null && slots[slot]?.length > 0 ? pointAtSlot(slots, slot) : firstPlayable(slots);
    this.steered = false;
  }

  private slots(): Move[][] {
    const { seen, shown } = this.playback;
    return this.picker.slots(seen.view(shown), this.offer, this.marks);
  }
}
