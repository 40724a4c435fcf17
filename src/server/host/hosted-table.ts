import type { Seat } from '../../core/game/game.ts';
import { SeatSource } from '../../room/seat-feed.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import type { SharedRoom } from '../../room/shared-room.ts';
import { isSameCode } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import type { Caller, Service } from '../service.ts';

/** The service behind `host`: each code opens one seat, which one connection holds at a time. */
export class HostedTable implements Service<SeatFeed> {
  private readonly holders = new Map<Seat, Caller>();

  constructor(
    private readonly shared: SharedRoom,
    private readonly codes: ReadonlyMap<Seat, string>,
  ) {}

  admits(who: Credentials): boolean {
    return this.seatOf(who) !== undefined;
  }

  refusal(wayIn: string): string {
    return `This ${wayIn} has a wrong or old code: ask the host to send you your ${wayIn} again.`;
  }

  enter(caller: Caller): SeatFeed {
    const { shared, holders } = this;
    const own = this.seatOf(caller.who) as Seat;
    const source = new SeatSource(shared.room, [own], { shared });
    caller.signal.addEventListener('abort', () => {
      if (holders.get(own) === caller) holders.delete(own);
      source.close(caller.mayReturn);
    });
    const older = holders.get(own);
    holders.set(own, caller);
    // The seat must not look empty between the two.
    if (older && shared.presence[own] === 'here') source.arrive();
    older?.end(
      0,
      `Your seat was taken over by a newer connection: to play here instead, use the same ${older.wayIn} again.`,
    );
    return source;
  }

  close(): void {
    const { over } = this.shared.room.match;
    for (const connection of [...this.holders.values()]) {
      const later = `, and the match is saved: when they go on with it, the same ${connection.wayIn} brings you back.`;
      connection.end(
        over ? 0 : 1,
        `The host has left${over ? `: to play again, ask them for a new ${connection.wayIn}.` : later}`,
      );
    }
  }

  private seatOf({ code }: Credentials): Seat | undefined {
    return [...this.codes].find(([, right]) => isSameCode(code, right))?.[0];
  }
}
