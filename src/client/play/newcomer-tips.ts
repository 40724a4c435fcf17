import type { Message } from '../../core/language/message.ts';
import { m } from './messages.en.ts';
import type { RoomOwner } from './room-owner.ts';

/** Whether the coach speaks. Unless the player says otherwise, it speaks in a player's first match of each game. */
export class NewcomerTips {
  on = false;
  private remembered = false;
  private movesMade = 0;
  /** By tip: how many moves the player had made when it was first given. */
  private readonly given = new Map<string, number>();

  constructor(
    private readonly owner: RoomOwner | undefined,
    private readonly wanted: boolean | undefined,
  ) {
    this.reset();
  }

  /** Starts afresh, for a new match. */
  reset(): void {
    this.on = this.wanted ?? this.owner?.coached ?? false;
    this.remembered = false;
  }

  /** Turns the coach on or off, and returns what to say of that. */
  toggle(): Message {
    this.on = !this.on;
    this.given.clear();
    this.remember();
    return this.on ? m.coachOn : m.coachOff;
  }

  /** A tip lasts until the player's next move, and is not given again. */
  mayGive(tip: string): boolean {
    if (!this.given.has(tip)) this.given.set(tip, this.movesMade);
    return this.given.get(tip) === this.movesMade;
  }

  /** A match counts as the first once the player has moved in it. */
  noteMove(): void {
    this.movesMade++;
    if (this.on && !this.remembered) this.remember();
  }

  private remember(): void {
    this.remembered = true;
    if (this.owner) this.owner.coached = this.on;
  }
}
