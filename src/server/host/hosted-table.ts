import type { Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { without } from '../../core/util/lists.ts';
import { m } from '../../room/connection.en.ts';
import type { Offer } from '../../room/page-messages.ts';
import { SeatSource } from '../../room/seat-feed.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import type { SharedRoom } from '../../room/shared-room.ts';
import type { Link, WayIn } from '../../room/ways-in.ts';
import { nameToSend } from '../../room/wording.ts';
import type { Credentials } from '../credentials.ts';
import type { Caller, Service } from '../service.ts';
import type { SeatCodes } from './seat-codes.ts';

/** The service behind `host`: a code opens one seat, which one connection holds at a time. */
export class HostedTable implements Service<SeatFeed> {
  readonly feed = 'seat';
  private readonly holders = new Map<Seat, Caller>();

  constructor(
    private readonly shared: SharedRoom,
    private readonly codes: SeatCodes,
    private readonly groupLink: Link | undefined,
  ) {}

  get knowsBrowsers(): boolean {
    return this.groupLink !== undefined;
  }

  offer(who: Credentials, wanted: Seat | undefined): Offer | null {
    const { codes } = this;
    if (!codes.isForGroup(who) || this.admits(who)) return null;
    if (wanted !== undefined && codes.take(wanted, who)) return null;
    const { game, options, seats } = this.shared.room.match;
    const partnersOf = (seat: Seat): Seat[] =>
      sidesOf(game, options).flatMap((side) => (side.includes(seat) ? without(side, seat) : []));
    return {
      game: game.id,
      seats: seats.map(({ name }, seat) => ({
        seat,
        name: nameToSend(name, seat),
        isFree: codes.isFree(seat),
        partners: partnersOf(seat),
      })),
    };
  }

  admits(who: Credentials): boolean {
    return this.codes.seatOf(who) !== undefined;
  }

  refusal(wayIn: WayIn): Message {
    return m.wrongCode({ wayIn });
  }

  inUse(who: Credentials): Message | null {
    return this.holders.has(this.codes.seatOf(who) as Seat) ? m.seatInUse : null;
  }

  enter(caller: Caller): SeatFeed {
    const { shared, codes, groupLink, holders } = this;
    const seat = codes.seatOf(caller.who) as Seat;
    codes.take(seat, caller.who);
    const source = new SeatSource(shared.room, [seat], { shared, groupLink });
    caller.signal.addEventListener('abort', () => {
      if (holders.get(seat) === caller) holders.delete(seat);
      source.close(caller.mayReturn);
    });
    const older = holders.get(seat);
    holders.set(seat, caller);
    // The seat must not look empty between the two.
    if (older && shared.presence[seat] === 'here') source.arrive();
    older?.end(0, older.wayIn === 'link' ? m.seatInUse : m.seatTakenOver, 'elsewhere');
    return source;
  }

  close(): void {
    const { over } = this.shared.room.match;
    const farewell = over ? m.hostLeftAtTheEnd : m.hostLeftInPlay;
    for (const connection of [...this.holders.values()])
      connection.end(over ? 0 : 1, farewell({ wayIn: connection.wayIn }));
  }
}
