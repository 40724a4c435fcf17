import { Chat } from '../room/chat.ts';
import type { LobbyEvent, WaysIn } from '../ui/club/lobby.ts';
import { quietly } from '../util/errors.ts';
import { TokenBucket } from '../util/token-bucket.ts';
import type { ClubTable } from './club-table.ts';
import { type ClubParts, faultIn, Tables } from './tables.ts';

/** One connection, as the club knows it. */
export interface Present {
  /** Null until a newcomer has chosen a name. */
  readonly member: number | null;
  readonly atTable: number | null;
  hear(event: LobbyEvent): void;
  /** `isTemporary` if the club expects to be back soon. */
  putOut(why: string, isTemporary?: boolean): void;
}

/** How often the club looks for what its owner has changed, and at its clocks. */
const ROUND_MS = 200;

/** What all the members share: who is here, the chat and the tables. */
export class Club {
  readonly tables: Tables;
  readonly chat: Chat;
  readonly present = new Set<Present>();
  private readonly mutes = new Map<number, ReadonlySet<number>>();
  private readonly names = new Map<number, string>();
  private readonly reviews = new Map<number, TokenBucket>();
  private outsideWrites = -1;
  private callOffRound = (): void => {};

  constructor(
    readonly parts: ClubParts,
    readonly name: string,
    readonly waysIn: (code: string) => WaysIn,
  ) {
    this.chat = new Chat(parts.clock, (message) => this.announce({ kind: 'said', message }));
    this.tables = new Tables(parts, (moved) => this.announce({ kind: 'changed' }, moved));
    this.doRound();
  }

  /** When someone connects, and again when a newcomer takes a name. */
  arrive(newest: Present): void {
    const { limits, log } = this.parts;
    const { member } = newest;
    const same = [...this.present.add(newest)].filter((other) => other.member === member);
    if (member === null) {
      if (same.length > limits.newcomers) same[0].putOut('Too many people are arriving at once. Please try again.');
      return;
    }
    if (same.length > limits.connectionsOfAMember)
      same.find((other) => other !== newest)?.putOut('You are here on too many devices, so this one has left.');
    log(`${this.nameOf(member)} arrived`);
    this.noteSeen(member);
  }

  depart(leaver: Present): void {
    if (!this.present.delete(leaver) || leaver.member === null) return;
    this.parts.log(`${this.nameOf(leaver.member)} left`);
    this.noteSeen(leaver.member);
  }

  mutedBy(member: number): ReadonlySet<number> {
    const muted = this.mutes.get(member) ?? this.parts.store.members.mutedBy(member);
    this.mutes.set(member, muted);
    return muted;
  }

  setMuted(member: number, other: number, isMuted: boolean): void {
    this.parts.store.members.setMuted(member, other, isMuted);
    this.mutes.delete(member);
  }

  private noteSeen(member: number): void {
    quietly(() => this.parts.store.members.noteSeen(member, this.parts.clock.now()));
    this.announce({ kind: 'changed' });
  }

  readonly nameOf = (member: number): string => {
    const name = this.names.get(member) ?? this.parts.store.members.nameOf(member);
    this.names.set(member, name);
    return name;
  };

  rename(member: number, typed: string): void {
    const before = this.nameOf(member);
    this.parts.store.members.rename(member, typed);
    this.names.delete(member);
    this.parts.log(`${before} is now ${this.nameOf(member)}`);
    for (const table of this.tables.unfinished) {
      const seat = table.seatOf(member);
      if (seat !== null) table.play?.room.rename(seat, this.nameOf(member));
    }
    this.announce({ kind: 'changed' });
  }

  mayReview(member: number): boolean {
    const { limits, clock } = this.parts;
    const allowance =
      this.reviews.get(member) ?? new TokenBucket(limits.reviewsAnHour / 3600, limits.reviewsAnHour, clock.now);
    this.reviews.set(member, allowance);
    return allowance.tryOne();
  }

  /** Puts out whoever `club remove` has removed since the last look. */
  obeyOwner(): void {
    const { database, members } = this.parts.store;
    const { outsideWrites } = database;
    if (outsideWrites === this.outsideWrites) return;
    this.outsideWrites = outsideWrites;
    const current = new Set(members.all().map(({ id }) => id));
    for (const each of [...this.present]) {
      if (each.member === null || current.has(each.member)) continue;
      this.parts.log(`${this.nameOf(each.member)} was removed`);
      each.putOut("The club's owner has removed you.");
    }
    this.tables.evict((member) => !current.has(member));
  }

  /** It is done at once, so it serves on the way out too. */
  close(): void {
    this.callOffRound();
    this.tables.stopClocks();
    for (const each of [...this.present])
      each.putOut('The club is closed for now, and the clocks have stopped. Come back in the same way.', true);
    this.parts.store.database.checkpoint();
  }

  private announce(event: LobbyEvent, onlyAt?: ClubTable): void {
    for (const stay of this.present) {
      if (stay.member !== null && onlyAt?.seatOf(stay.member) !== null) stay.hear(event);
    }
  }

  private doRound(): void {
    this.callOffRound = this.parts.clock.after(ROUND_MS, () => this.doRound());
    try {
      this.obeyOwner();
      this.tables.tidy();
    } catch (error) {
      this.parts.log(`fault: ${faultIn(error)}`);
    }
  }
}
