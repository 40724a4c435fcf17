import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { SeatSource } from '../../room/seat-feed.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import type { SharedRoom } from '../../room/shared-room.ts';
import type { WayIn } from '../channel.ts';
import { isSameCode } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import { m } from '../messages.en.ts';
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

  refusal(wayIn: WayIn): Message {
    return m.wrongCode({ wayIn });
  }

  enter(caller: Caller): SeatFeed {
    const { shared, holders } = this;
    const seat = this.seatOf(caller.who) as Seat;
    const source = new SeatSource(shared.room, [seat], { shared });
    caller.signal.addEventListener('abort', () => {
      if (holders.get(seat) === caller) holders.delete(seat);
      source.close(caller.mayReturn);
    });
    const older = holders.get(seat);
    holders.set(seat, caller);
    // The seat must not look empty between the two.
    if (older && shared.presence[seat] === 'here') source.arrive();
    older?.end(0, m.seatTakenOver({ wayIn: older.wayIn }));
    return source;
  }

  close(): void {
    const { over } = this.shared.room.match;
    const farewell = over ? m.hostLeftAtTheEnd : m.hostLeftInPlay;
    for (const connection of [...this.holders.values()])
      connection.end(over ? 0 : 1, farewell({ wayIn: connection.wayIn }));
  }

  private seatOf({ code }: Credentials): Seat | undefined {
    return [...this.codes].find(([, right]) => isSameCode(code, right))?.[0];
  }
}
