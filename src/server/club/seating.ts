import { type Game, type Seat, sidesOf } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Level } from '../../core/match/seats.ts';
import type { Holder } from './store/tables.ts';

export const OPEN: Holder = { kind: 'open' };

export const memberIn = (holder: Holder): number | null => ('member' in holder ? holder.member : null);

export const isEmpty = ({ kind }: Holder): boolean => kind === 'open' || kind === 'kept';

export const seatsOfKind = (seats: readonly Holder[], kind: Holder['kind']): Seat[] =>
  seats.flatMap((holder, seat) => (holder.kind === kind ? seat : []));

/** The seat in which a member sits, or with `kind`, the one that is kept for them or that they resigned. */
export function seatOf(seats: readonly Holder[], member: number, kind: Holder['kind'] = 'member'): Seat | null {
  const seat = seats.findIndex((holder) => holder.kind === kind && memberIn(holder) === member);
  return seat < 0 ? null : seat;
}

/** The seat that is kept for a member, or failing that the first open one. */
export const freeSeatFor = (seats: readonly Holder[], member: number): Seat | null =>
  seatOf(seats, member, 'kept') ?? seatsOfKind(seats, 'open').at(0) ?? null;

/** Whether resignations have left members on only one side, or none. */
export const isConceded = (game: Game, options: Options, seats: readonly Holder[]): boolean =>
  seats.some(({ kind }) => kind === 'resigned') &&
  sidesOf(game, options).filter((side) => side.some((seat) => seats[seat].kind === 'member')).length < 2;

/** By seat: a bot's level, or null. */
export const levelsIn = (seats: readonly Holder[]): (Level | null)[] =>
  seats.map((holder) => (holder.kind === 'bot' ? holder.level : null));
