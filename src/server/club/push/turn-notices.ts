import type { Message } from '../../../core/language/message.ts';
import { m } from '../../../room/club.en.ts';
import { isCorrespondence } from '../../../room/turn-timer.ts';
import type { Wording } from '../../../room/wording.ts';
import type { ClubTable } from '../club-table.ts';
import { memberIn } from '../seating.ts';
import type { Pusher } from './pusher.ts';

/** The reminder comes when this share of a long clock is left. */
const LATE_SHARE = 1 / 4;
const READY_LASTS_MS = 3_600_000;

/** By each member who is looking at the club: the tables that they are at, with null for the lobby. Anyone else is away. */
export type Places = ReadonlyMap<number, readonly (number | null)[]>;

/** Decides when a member who is away is sent a notice: their table is ready, it is their turn, or its time is short. */
export class TurnNotices {
  /** By table: the present turn, whether its member knows of it, and whether its reminder has gone. */
  private readonly turns = new WeakMap<ClubTable, { readonly moves: number; isKnown: boolean; isReminded: boolean }>();
  /** By table: who has been told that it is ready, since its clock last ran. */
  private readonly called = new WeakMap<ClubTable, Set<number>>();

  /** The turns at `tables` began before the club did, and are not told again. */
  constructor(
    private readonly pusher: Pick<Pusher, 'send'>,
    private readonly title: Wording,
    tables: readonly ClubTable[],
  ) {
    for (const table of tables)
      if (table.leftMs !== null)
        this.turns.set(table, { moves: table.stored.moves, isKnown: true, isReminded: isLate(table) });
  }

  ready(table: ClubTable, member: number, places: Places): void {
    const called = this.called.get(table) ?? new Set();
    if (called.has(member) || places.has(member)) return;
    this.called.set(table, called.add(member));
    this.send(table, member, m.pushReady({ id: table.id, game: table.game.name }), READY_LASTS_MS);
  }

  /** For each of the club's rounds. */
  look(table: ClubTable, places: Places): void {
    const { id, leftMs, stored } = table;
    const member = leftMs === null || stored.turn === null ? null : memberIn(table.seats[stored.turn]);
    if (leftMs === null || member === null) return;
    this.called.delete(table);
    const [last, game] = [this.turns.get(table), table.game.name];
    const turn = last?.moves === stored.moves ? last : { moves: stored.moves, isKnown: false, isReminded: false };
    this.turns.set(table, turn);
    if (places.has(member)) turn.isKnown ||= places.get(member)?.includes(id) === true;
    else if (!turn.isReminded && isLate(table)) {
      turn.isKnown = turn.isReminded = true;
      this.send(table, member, m.pushLate({ id, game, minutes: Math.ceil(leftMs / 60_000) }), leftMs);
    } else if (!turn.isKnown) {
      turn.isKnown = true;
      this.send(table, member, m.pushTurn({ id, game }), leftMs);
    }
  }

  private send({ id: table }: ClubTable, member: number, body: Message, lastsMs: number): void {
    this.pusher.send(member, { title: this.title, body, table, lastsMs });
  }
}

const isLate = ({ leftMs, stored: { turnMs } }: ClubTable): boolean =>
  isCorrespondence(turnMs) && leftMs !== null && leftMs < turnMs * LATE_SHARE;
