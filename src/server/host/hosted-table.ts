import type { Preferences } from '../../client/play/preferences.ts';
import type { Seat } from '../../core/game/game.ts';
import type { SharedRoom } from '../../room/shared-room.ts';
import type { Credentials } from '../../terminal/sessions/connection.ts';
import { runSession } from '../../terminal/sessions/connection.ts';
import { guestFarewell } from '../../terminal/sessions/farewell.ts';
import { isSameCode } from '../codes.ts';
import type { RemoteConnection } from '../remote-connection.ts';
import type { Service } from '../service.ts';
import { guestSession } from './guest-session.tsx';

/** The service behind `host`: each code opens one seat, which one connection holds at a time. */
export class HostedTable implements Service {
  private readonly holders = new Map<Seat, RemoteConnection>();

  constructor(
    private readonly shared: SharedRoom,
    private readonly codes: ReadonlyMap<Seat, string>,
    private readonly preferences: Preferences,
  ) {}

  admits(who: Credentials): boolean {
    return this.seatOf(who) !== undefined;
  }

  refusal(wayIn: string): string {
    return `This ${wayIn} has a wrong or old code: ask the host to send you your ${wayIn} again.`;
  }

  async serve(connection: RemoteConnection): Promise<void> {
    const { shared, holders } = this;
    const { who, signal, terminal, wayIn } = connection;
    const own = this.seatOf(who) as Seat;
    const seat = shared.seatFor({ own: [own] });
    let leave: ((hasDropped: boolean) => void) | undefined;
    const arrive = (): void => {
      if (!signal.aborted) leave ??= shared.arrive(own);
    };
    signal.addEventListener('abort', () => {
      if (holders.get(own) === connection) holders.delete(own);
      leave?.(connection.mayReturn);
    });
    connection.lastWords = () => ({
      lines: guestFarewell(seat, terminal),
      why: seat.publicView.over ? undefined : `Your seat waits for you. The same ${wayIn} brings you back.`,
    });
    const older = holders.get(own);
    holders.set(own, connection);
    // The seat must not look empty between the two.
    if (older && shared.presence[own] === 'here') arrive();
    older?.end(
      0,
      `Your seat was taken over by a newer connection: to play here instead, use the same ${older.wayIn} again.`,
    );
    await runSession(connection, guestSession(shared, seat, { ...this.preferences }, arrive));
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
