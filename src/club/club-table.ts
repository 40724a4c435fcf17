import { gameNamed } from '../catalogue.ts';
import type { Game, Seat } from '../games/game.ts';
import { PLACEHOLDERS } from '../match/seats.ts';
import { sha256 } from '../server/codes.ts';
import type { SeatEntry, TableEntry } from '../ui/club/lobby.ts';
import { type ClubMatch, memberIn } from './club-match.ts';
import type { Holder, StoredTable } from './store/tables.ts';

/** A table of the club: its seats while it fills, and then its match. */
export class ClubTable {
  readonly game: Game;
  readonly seedHash: string;
  /** Null until it is full. */
  play: ClubMatch | null = null;
  /** How many connections have it on their screens. */
  visitors = 0;
  /** The table that its players went on to. */
  rematch: number | null = null;
  endedAt: number | null = null;

  constructor(public stored: StoredTable) {
    this.game = gameNamed(stored.game);
    this.seedHash = sha256(stored.seed);
  }

  get id(): number {
    return this.stored.id;
  }

  get seats(): readonly Holder[] {
    return this.stored.seats;
  }

  get isFull(): boolean {
    return this.seats.every(({ kind }) => kind === 'member' || kind === 'bot');
  }

  get isOver(): boolean {
    return this.endedAt !== null;
  }

  seatOf(member: number): Seat | null {
    const seat = this.seats.findIndex((holder) => memberIn(holder) === member);
    return seat < 0 ? null : seat;
  }

  /** The seat that is kept for a member, or failing that the first open one. */
  seatFor(member: number): Seat | null {
    const kept = this.seats.findIndex((holder) => holder.kind === 'kept' && holder.member === member);
    const seat = kept >= 0 ? kept : this.seats.findIndex(({ kind }) => kind === 'open');
    return seat < 0 ? null : seat;
  }

  entryFor(member: number, nameOf: (member: number) => string): TableEntry {
    const { id, game, seedHash, stored } = this;
    const match = this.play?.room.match;
    const entry = (holder: Holder, seat: Seat): SeatEntry => {
      if (holder.kind === 'bot') return { name: `${PLACEHOLDERS.bot} ${seat + 1}`, level: holder.level };
      if (holder.kind === 'open') return { name: null };
      return holder.kind === 'kept' ? { name: null, keptFor: nameOf(holder.member) } : { name: nameOf(holder.member) };
    };
    const own = this.seatOf(member);
    return {
      id,
      game,
      seedHash,
      own,
      options: stored.options,
      turnMs: stored.turnMs,
      seats: this.seats.map(entry),
      free: own === null ? this.seatFor(member) : null,
      started: match !== undefined,
      turn: match?.seatToMove() ?? null,
      moves: match?.position ?? 0,
    };
  }
}
