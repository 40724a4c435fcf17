import type { RoomOwner } from './room-owner.ts';

/** Whether the coach speaks. Left to itself, it does in a player's first match of each game. */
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

  /** For a new match. */
  reset(): void {
    this.on = this.wanted ?? this.owner?.coached ?? false;
    this.remembered = false;
  }

  /** Returns what to say. */
  toggle(): string {
    this.on = !this.on;
    this.given.clear();
    this.remember();
    return `The coach is ${this.on ? 'on' : 'off'}.`;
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
