import type { Seat } from '../games/game.ts';
import { asName } from '../match/player-names.ts';
import type { Level } from '../match/seats.ts';
import { humanSeats, localSeats } from '../match/seats.ts';
import { replaced } from '../util/lists.ts';
import type { Company, HostDesk, News, Presence } from './company.ts';
import { PHRASES } from './company.ts';
import type { LiveSeat } from './live-seat.ts';
import type { Room } from './room.ts';
import { seatInRoom } from './seat-in-room.ts';

const BETWEEN_PHRASES_MS = 1500;

/** Who is at a hosted table. It seats guests as they come and go, and lets play begin once all have come. */
export class Lobby {
  started = false;
  private readonly presence: Presence[];
  private readonly willing = new Set<Seat>();
  private readonly spokeAt = new Map<Seat, number>();

  constructor(
    readonly room: Room,
    private readonly standIn: Level,
  ) {
    this.presence = room.match.seats.map(({ guest }) => (guest ? 'expected' : 'here'));
  }

  /** A guest who comes back takes their seat back from a bot. */
  arrive(seat: Seat): void {
    if (this.presence[seat] !== 'here') this.mark(seat, 'here');
  }

  leave(seat: Seat): void {
    this.willing.delete(seat);
    if (this.presence[seat] === 'here') this.mark(seat, 'away');
  }

  guestSeat(seat: Seat): LiveSeat {
    return this.seatFor([seat], null);
  }

  hostSeat(access: Omit<HostDesk, 'toggleBot'>): LiveSeat {
    return this.seatFor(localSeats(this.room.match.seats), { ...access, toggleBot: (seat) => this.toggleBot(seat) });
  }

  private seatFor(own: readonly Seat[], desk: HostDesk | null): LiveSeat {
    const lobby = this;
    const company: Company = {
      get started() {
        return lobby.started;
      },
      desk,
      presenceOf: (seat) => this.presence[seat],
      get willing() {
        return [...lobby.willing];
      },
      say: (phrase) => this.say(own[0], phrase),
      rename: (name) => this.rename(own[0], name),
    };
    return seatInRoom(this.room, own, desk !== null, { company, rematch: () => this.agree(own) });
  }

  private mark(seat: Seat, presence: Presence): void {
    const isBack = presence === 'here' && this.presence[seat] === 'bot';
    this.presence[seat] = presence;
    this.started ||= this.presence.every((each) => each === 'here' || each === 'bot');
    this.room.standIn(seat, presence === 'bot' ? this.standIn : null);
    this.tell(seat, isBack ? 'back' : presence);
    this.rematchIfAgreed();
  }

  private toggleBot(seat: Seat): boolean {
    const presence = this.presence[seat];
    if (presence === undefined || presence === 'here') return false;
    this.mark(seat, presence === 'bot' ? 'away' : 'bot');
    return true;
  }

  private say(seat: Seat, phrase: number): boolean {
    const now = performance.now();
    if (!PHRASES[phrase] || now - (this.spokeAt.get(seat) ?? -BETWEEN_PHRASES_MS) < BETWEEN_PHRASES_MS) return false;
    this.spokeAt.set(seat, now);
    this.tell(seat, { phrase });
    return true;
  }

  /** Only someone who has no name yet may choose one. */
  private rename(seat: Seat, typed: string): boolean {
    const { match, saver } = this.room;
    const name = asName(typed);
    if (name === null || !match.seats[seat].unnamed) return false;
    match.seats = replaced(match.seats, seat, { ...match.seats[seat], name, unnamed: undefined });
    saver.save();
    this.tell(seat, 'renamed');
    return true;
  }

  private agree(seats: readonly Seat[]): void {
    if (!this.room.match.over || this.willing.has(seats[0])) return;
    for (const seat of seats) this.willing.add(seat);
    this.tell(seats[0], 'willing');
    this.rematchIfAgreed();
  }

  private rematchIfAgreed(): void {
    const people = humanSeats(this.room.match.seats).filter((seat) => this.presence[seat] !== 'bot');
    if (this.willing.size === 0 || !people.every((seat) => this.willing.has(seat))) return;
    this.willing.clear();
    this.room.rematch(false);
  }

  private tell(seat: Seat, what: News['what']): void {
    this.room.announce({ kind: 'news', seat, what });
  }
}
