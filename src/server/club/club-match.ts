import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { range } from '../../core/util/lists.ts';
import { isRated } from '../../room/rated.ts';
import { Room } from '../../room/room.ts';
import type { RatingChange } from '../../room/seat-messages.ts';
import { SharedRoom } from '../../room/shared-room.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import type { ClubParts } from './club-parts.ts';
import { leaversOf } from './ratings.ts';
import { isConceded, levelsIn, memberIn, seatsOfKind } from './seating.ts';
import type { Progress, StoredTable } from './store/tables.ts';
import { lastChoiceOf, type StoredMatch, storedMatch } from './stored-match.ts';

/** The table that a match is played at. */
export interface MatchTable {
  readonly stored: StoredTable;
  /** Stores the changes in one step with whatever `also` writes, or throws. */
  save(changes: Partial<Progress>, also?: () => void): void;
  /** A member's first choice in a match by turns has timed out. */
  onNoShow(seat: Seat): void;
  onFault(error: unknown): void;
}

/** A table's match while it is in memory: its room, and the saving of its moves and its result. */
export class ClubMatch implements StoredMatch {
  readonly shared: SharedRoom;
  readonly movedByStandIn: Set<number>;
  private ratingChanges: readonly RatingChange[] | null = null;
  private left: readonly Seat[] = [];
  private movesSaved: number;
  private isClosed = false;

  constructor(
    private readonly table: MatchTable,
    private readonly parts: ClubParts,
    leftMs: number,
  ) {
    const { turnMs, standIns } = table.stored;
    const { store, searcher, clock } = parts;
    const { match, movedByStandIn } = storedMatch(table.stored, store);
    [this.movedByStandIn, this.movesSaved] = [movedByStandIn, match.position];
    const room = new Room(
      match,
      { store: { save: (draft) => this.save(draft) }, searcher, clock },
      {
        hidesSeed: true,
        runsByItself: true,
        playsForcedMoves: isCorrespondence(turnMs),
        movedByStandIn,
        result: () => ({ left: this.left, ratingChanges: this.ratingChanges }),
        onSearchFault: (error) => table.onFault(error),
      },
    );
    const onTimeout = (seat: Seat): boolean => {
      const isNoShow = isCorrespondence(turnMs) && lastChoiceOf(this, seat) < 0;
      if (isNoShow) table.onNoShow(seat);
      return isNoShow;
    };
    this.shared = new SharedRoom(room, { standIn: 'medium', timing: { turnMs, leftMs }, onTimeout });
    this.followResignations();
    for (const seat of standIns) if (this.shared.presence[seat] !== 'bot') this.shared.toggleBot(seat);
  }

  get room(): Room {
    return this.shared.room;
  }

  get match(): Match {
    return this.room.match;
  }

  get standIns(): Seat[] {
    const { presence } = this.shared;
    return range(presence.length).filter((seat) => presence[seat] === 'bot');
  }

  /** Null when no member is to move, or a move is saved and not yet shown. */
  get leftMs(): number | null {
    return this.movesSaved > this.match.position ? null : (this.shared.timer?.leftMs ?? null);
  }

  /** Ends the match if it is conceded, and otherwise gives the seats of those who have resigned to bots. */
  followResignations(): void {
    const { options, seats } = this.table.stored;
    const resigned = seatsOfKind(seats, 'resigned');
    if (isConceded(this.match.game, options, seats)) this.room.resign(resigned);
    else for (const seat of resigned) this.shared.vacate(seat);
  }

  /** Nothing more is saved or shown. */
  close(): void {
    this.isClosed = true;
    this.shared.timer?.stop();
    void this.room.close();
  }

  private async save(draft: Match): Promise<void> {
    // SQLite answers at once, so a table of bots would otherwise never let go of the thread.
    await letOthersRun();
    const { database, tables } = this.parts.store;
    if (this.isClosed) return;
    if (draft.over) return database.transaction(() => this.finish(draft));
    if (draft.position === this.movesSaved) return;
    const { id } = this.table.stored;
    this.table.save({ turn: draft.seatToMove(), moves: draft.position, leftMs: null, standIns: this.standIns }, () => {
      for (let position = this.movesSaved; position < draft.position; position++) {
        const move = draft.game.writeMove(draft.steps[position].move);
        tables.addMove(id, position, { move, byStandIn: Number(this.movedByStandIn.has(position)) });
      }
    });
    this.movesSaved = draft.position;
  }

  private finish(match: Match): void {
    const { id, seats, rated, turnMs } = this.table.stored;
    const { store, clock } = this.parts;
    if (!store.tables.remove(id)) return;
    const leavers = leaversOf(match, this.movedByStandIn);
    this.left = range(seats.length).filter((seat) => seats[seat].kind === 'resigned' || leavers.includes(seat));
    this.ratingChanges = store.results.add({
      id,
      match,
      turnMs,
      members: seats.map(memberIn),
      left: this.left,
      rated: rated && isRated(match.game, match.options, levelsIn(seats)),
      at: clock.now(),
    });
  }
}
