import type { Seat } from '../../core/game/game.ts';
import { times } from '../../core/util/lists.ts';
import type { ChatSeat } from '../../room/chat.ts';
import type { Visit } from '../../room/lobby.ts';
import type { LookBack } from '../../terminal/play/Play.tsx';
import type { ClubMatch } from './club-match.ts';
import type { ClubTable } from './club-table.ts';
import { seatOf } from './seating.ts';
import { lastChoiceOf } from './stored-match.ts';

interface Sight {
  readonly play: ClubMatch;
  readonly own: Seat | null;
  readonly visit: Visit;
  depart?(): void;
}

/** One connection's sight of one table's match, from the member's seat or as an onlooker. */
export class Attendance {
  private sight: Sight | null = null;

  constructor(
    readonly table: ClubTable,
    private readonly member: number,
    private readonly extras: { chat(): ChatSeat; lookBack(play: ClubMatch, own: readonly Seat[]): LookBack },
  ) {}

  /** Whoever ends a match by resigning sees its end from their seat. */
  get own(): Seat | null {
    const { seats, isConceded } = this.table;
    return seatOf(seats, this.member) ?? (isConceded ? seatOf(seats, this.member, 'resigned') : null);
  }

  /** The same one for as long as the match runs and the seat is theirs. Null while it does not run. */
  get visit(): Visit | null {
    const { table, own } = this;
    const play = table.isWaiting && !table.isOver ? null : table.play;
    if (this.sight && (this.sight.play !== play || this.sight.own !== own)) this.end(false);
    if (!this.sight && play) {
      const sight: Sight = { play, own, visit: this.begin(play, own) };
      this.sight = sight;
      this.noteSeen();
      if (own !== null) sight.depart = play.shared.arrive(own);
    }
    return this.sight?.visit ?? null;
  }

  /** A connection that was lost may have missed its last moves, so they are not noted as seen. */
  end(hasSeenAll: boolean): void {
    const { sight } = this;
    if (hasSeenAll) this.noteSeen();
    this.sight = null;
    sight?.depart?.();
  }

  private begin(play: ClubMatch, own: Seat | null): Visit {
    const { table, extras } = this;
    const seats = own === null ? [] : [own];
    const seen = own === null ? play.match.position : Math.max(table.stored.seen[own] ?? 0, lastChoiceOf(play, own));
    return {
      seat: play.shared.seatFor({ own: seats, chat: extras.chat() }),
      lookBack: extras.lookBack(play, seats),
      club: { seedHash: table.seedHash, seen, ratingChanges: () => play.ratingChanges },
    };
  }

  private noteSeen(): void {
    const { table, sight } = this;
    if (!sight || sight.own === null) return;
    const { position } = sight.play.match;
    const { seen } = table.stored;
    if (position !== (seen[sight.own] ?? 0))
      table.note({ seen: times(table.seats.length, (seat) => (seat === sight.own ? position : (seen[seat] ?? 0))) });
  }
}
