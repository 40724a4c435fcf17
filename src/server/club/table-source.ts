import type { Seat } from '../../core/game/game.ts';
import { times } from '../../core/util/lists.ts';
import type { ChatSeat } from '../../room/chat.ts';
import type { MatchAtTable } from '../../room/lobby-messages.ts';
import { SeatSource } from '../../room/seat-feed.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import type { ClubMatch } from './club-match.ts';
import type { ClubTable } from './club-table.ts';
import { seatOf } from './seating.ts';
import { lastChoiceOf } from './stored-match.ts';

/** Each move that is caught up on is sent with its whole position. */
const MOST_MISSED_MOVES = 1000;

/** Serves one table to one connection, in the member's seat or looking on. */
export class TableSource {
  /** Null while the match does not run. */
  seatSource: SeatSource | null = null;
  /** What the seat's source was made for. */
  private served: { play: ClubMatch | null; own: Seat | null; isFull: boolean } | null = null;
  private seenOnComing = 0;

  constructor(
    readonly table: ClubTable,
    private readonly member: number,
  ) {}

  /** Whoever ends a match by resigning sees its end from their seat. */
  get ownSeat(): Seat | null {
    const { seats, isConceded } = this.table;
    return seatOf(seats, this.member) ?? (isConceded ? seatOf(seats, this.member, 'resigned') : null);
  }

  /** Whether the table has filled, its match has started or stopped, or the seat is no longer theirs. */
  get hasChanged(): boolean {
    const { served, table } = this;
    return (
      served?.play !== this.play ||
      served.isFull !== table.isFull ||
      (this.play !== null && served.own !== this.ownSeat)
    );
  }

  /** How the match stands, if it runs. If it `hasChanged` it is served afresh, and `arrive` must follow once this is sent. */
  serve(chat: ChatSeat, listener: Parameters<SeatFeed['listen']>[0]): MatchAtTable | null {
    const { table, play, ownSeat: own } = this;
    if (this.hasChanged) {
      const earlier = this.seatSource;
      [this.served, this.seatSource] = [{ play, own, isFull: table.isFull }, null];
      this.seenOnComing = table.stored.seen[own ?? -1] ?? 0;
      earlier?.close();
    }
    if (!play) return null;
    const { position } = play.match;
    const seen =
      own === null ? position : Math.max(this.seenOnComing, lastChoiceOf(play, own), position - MOST_MISSED_MOVES);
    this.seatSource ??= new SeatSource(play.room, own === null ? [] : [own], { shared: play.shared, chat, seen });
    const snapshot = this.seatSource.snapshot();
    this.seatSource.listen(listener);
    this.noteSeen();
    return { seedHash: table.seedHash, seen, snapshot };
  }

  /** A connection that was lost may have missed its last moves, so they are not noted as seen. */
  end(hasSeenAll: boolean): void {
    if (hasSeenAll) this.noteSeen();
    this.seatSource?.close();
  }

  private get play(): ClubMatch | null {
    const { table } = this;
    return table.isWaiting && !table.isOver ? null : table.play;
  }

  private noteSeen(): void {
    const { table } = this;
    const { play, own = null } = this.served ?? {};
    if (!play || own === null) return;
    const { position } = play.match;
    const { seen } = table.stored;
    if (position !== (seen[own] ?? 0))
      table.note({ seen: times(table.seats.length, (seat) => (seat === own ? position : (seen[seat] ?? 0))) });
  }
}
