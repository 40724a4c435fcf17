import { setImmediate as letOthersRun } from 'node:timers/promises';
import { gameNamed } from '../catalogue.ts';
import { Match } from '../match/match.ts';
import { fillSeats, type Who } from '../match/seats.ts';
import { Room } from '../room/room.ts';
import { SharedRoom } from '../room/shared-room.ts';
import { isCorrespondence } from '../room/turn-timer.ts';
import type { Clock } from '../util/clock.ts';
import { quietly } from '../util/errors.ts';
import { range } from '../util/lists.ts';
import type { Searcher } from '../workers/pool.ts';
import { leaversOf } from './ratings.ts';
import type { ClubStore } from './store/club-store.ts';
import type { RatingChange } from './store/results.ts';
import type { Holder, StoredTable } from './store/tables.ts';

/** The time left is saved whenever this share of it has gone, so a crash gives back no more than that. */
const CLOCK_SAVED_EVERY = { share: 1 / 20, atLeastMs: 60_000 };

export interface MatchParts {
  readonly store: ClubStore;
  readonly searcher: Searcher;
  readonly clock: Clock;
  /** Called when all who are still playing have agreed to a rematch. */
  rematch(): void;
}

export const memberIn = (holder: Holder): number | null => (holder.kind === 'member' ? holder.member : null);

/** The match at a full table: its room, and the saving of its moves, its clock and its result. */
export class ClubMatch {
  readonly shared: SharedRoom;
  /** By seat, once the match is over. Null if it was not rated. */
  ratingChanges: readonly RatingChange[] | null = null;
  leavers: readonly number[] = [];
  private readonly movedByStandIn = new Set<number>();
  private movesSaved: number;
  private leftMsSaved: number;

  constructor(
    private readonly table: StoredTable,
    private readonly parts: MatchParts,
  ) {
    const { id, options, seed, turnMs, leftMs } = table;
    const { store, searcher, clock, rematch } = parts;
    const who = (holder: Holder): Who =>
      holder.kind === 'bot'
        ? { player: holder.level }
        : { player: 'human', guest: true, name: store.members.nameOf(memberIn(holder) ?? 0) };
    const game = gameNamed(table.game);
    const match = new Match({
      game,
      options: game.settle(options),
      seed,
      seats: fillSeats(table.seats.map(who), options.players),
    });
    match.notes.startedAt = new Date(table.openedAt).toISOString();
    for (const { move, byStandIn } of store.tables.movesOf(id)) {
      if (byStandIn) this.movedByStandIn.add(match.position);
      match.playText(move);
    }
    if (this.movedByStandIn.size > 0) match.notes.reseated = true;
    [this.movesSaved, this.leftMsSaved] = [match.position, leftMs ?? turnMs];

    const room = new Room(
      match,
      { store: { save: (draft) => this.save(draft) }, searcher, clock },
      {
        hidesSeed: true,
        runsByItself: true,
        playsForcedMoves: isCorrespondence(turnMs),
        movedByStandIn: this.movedByStandIn,
      },
    );
    this.shared = new SharedRoom(room, { standIn: 'medium', timing: { turnMs, leftMs: this.leftMsSaved }, rematch });
    for (const seat of table.standIns) this.shared.toggleBot(seat);
    room.subscribe((event) => event.kind === 'news' && ['bot', 'back'].includes(event.what) && this.saveClock());
  }

  get room(): Room {
    return this.shared.room;
  }

  get isClockDue(): boolean {
    const gone = this.leftMsSaved - (this.shared.timer?.leftMs ?? this.leftMsSaved);
    return gone >= Math.min(CLOCK_SAVED_EVERY.atLeastMs, this.table.turnMs * CLOCK_SAVED_EVERY.share);
  }

  /** If this fails, the player on turn gains a little time after a crash, and that is all. */
  saveClock(): void {
    const isAhead = this.movesSaved > this.room.match.position;
    quietly(() => this.setClock(isAhead ? null : (this.shared.timer?.leftMs ?? null)));
  }

  private setClock(leftMs: number | null): void {
    const { presence } = this.shared;
    const standIns = range(presence.length).filter((seat) => presence[seat] === 'bot');
    this.parts.store.tables.setClock(this.table.id, { leftMs, standIns });
    this.leftMsSaved = leftMs ?? this.table.turnMs;
  }

  private async save(draft: Match): Promise<void> {
    // SQLite answers at once, so a table of bots would otherwise never let go of the thread.
    await letOthersRun();
    if (draft.position === this.movesSaved) return;
    const { database, tables } = this.parts.store;
    database.transaction(() => {
      if (draft.over) return this.finish(draft);
      for (let position = this.movesSaved; position < draft.position; position++) {
        const move = draft.game.writeMove(draft.steps[position].move);
        tables.addMove(this.table.id, position, { move, byStandIn: Number(this.movedByStandIn.has(position)) });
      }
      this.setClock(null);
    });
    this.movesSaved = draft.position;
  }

  private finish(match: Match): void {
    const { id, seats } = this.table;
    const { store, clock } = this.parts;
    if (!store.tables.remove(id)) return;
    this.leavers = leaversOf(match, this.movedByStandIn);
    this.ratingChanges = store.results.add({
      id,
      match,
      members: seats.map(memberIn),
      leavers: this.leavers,
      at: clock.now(),
    });
  }
}
