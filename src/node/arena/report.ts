import { english } from '../../core/language/message.ts';
import { range } from '../../core/util/lists.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Plan, Stop } from './batch.ts';
import type { Standing, Totals } from './standings.ts';
import { standingsOf } from './standings.ts';

export interface SideStanding extends Omit<Standing, 'player'> {
  /** Counted from 1, as the players were named. */
  readonly seats: readonly number[];
}

export interface ThinkingTime {
  readonly moves: number;
  readonly meanMs: number;
  readonly longestMs: number;
}

/** What `simulate --json` prints: see docs/bots.md. */
export interface Report {
  readonly games: number;
  readonly deals: number;
  readonly seed: string;
  readonly seats: readonly Standing[];
  readonly sides: readonly SideStanding[];
  /** By seat; null for a bot that answers at once. */
  readonly thinking: readonly (ThinkingTime | null)[];
  readonly failure?: { readonly message: string; readonly seed: string };
}

const rounded = (milliseconds: number): number => Number(milliseconds.toFixed(2));

export function reportOf({ game, options, seed, entrants }: Plan, totals: Totals, stop?: Stop): Report {
  const seats = totals.games > 0 ? standingsOf(totals, entrants) : [];
  const sideOf = (seat: number): number => gameNamed(game).sideOf(options, seat);
  const sides = [...new Set(range(seats.length).map(sideOf))].map((side) => {
    const members = range(seats.length).filter((seat) => sideOf(seat) === side);
    const { player: _player, ...shared } = seats[members[0]];
    const name = [...new Set(members.map((seat) => seats[seat].name))].join(' + ');
    return { seats: members.map((seat) => seat + 1), ...shared, name };
  });
  const thinking = totals.entrants.map(({ timedMoves: moves, milliseconds, longest }) =>
    moves > 0 ? { moves, meanMs: rounded(milliseconds / moves), longestMs: rounded(longest) } : null,
  );
  const failure = stop && { message: english(stop.reason), seed: stop.seed };
  return { games: totals.games, deals: totals.deals, seed, seats, sides, thinking, failure };
}
