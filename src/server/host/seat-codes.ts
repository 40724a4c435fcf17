import type { Seat } from '../../core/game/game.ts';
import { freshCode, isSameCode } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import type { SavedCodes } from './saved-codes.ts';

/** Which seat a code opens. Each guest has their own, and the group's opens a seat only to the browser that took it. */
export class SeatCodes {
  readonly bySeat: ReadonlyMap<Seat, string>;
  readonly groupCode: string;
  private readonly takenBy = new Map<Seat, string>();

  constructor(
    seats: readonly Seat[],
    before: SavedCodes | undefined,
    private readonly onChange: () => void,
  ) {
    this.bySeat = new Map(seats.map((seat) => [seat, before?.codes[seat] ?? freshCode()]));
    this.groupCode = before?.groupCode ?? freshCode();
    for (const seat of seats) {
      // An older file does not say who has come, so each seat that it has a code for counts as taken.
      const taker = before?.takenBy ? before.takenBy[seat] : before?.codes[seat] && '';
      if (taker !== undefined) this.takenBy.set(seat, taker);
    }
  }

  get saved(): SavedCodes {
    const { bySeat, groupCode, takenBy } = this;
    return { codes: Object.fromEntries(bySeat), groupCode, takenBy: Object.fromEntries(takenBy) };
  }

  isForGroup({ code }: Credentials): boolean {
    return isSameCode(code, this.groupCode);
  }

  seatOf(who: Credentials): Seat | undefined {
    if (this.isForGroup(who)) return [...this.takenBy].find(([, taker]) => taker === who.device)?.[0];
    return [...this.bySeat].find(([, right]) => isSameCode(who.code, right))?.[0];
  }

  isFree(seat: Seat): boolean {
    return this.bySeat.has(seat) && !this.takenBy.has(seat);
  }

  /** False unless the seat was free. */
  take(seat: Seat, { device = '' }: Credentials): boolean {
    if (!this.isFree(seat)) return false;
    this.takenBy.set(seat, device);
    this.onChange();
    return true;
  }
}
