import type { Scorecard } from './scorecard.ts';
import { nameKey } from './setup.ts';

/** A side is known by its names, wherever they sit; or with none, by its place. */
const sideKeys = ({ sides, match }: Scorecard): string[] =>
  sides.map((seats, side) => {
    const names = seats.map((seat) => nameKey(match.names[seat] ?? '')).filter(Boolean);
    return JSON.stringify(names.length > 0 ? names.sort() : [side, seats.length]);
  });

/** By side: how many of `all` the matches between these same sides it has won, at any game. A shared win counts. */
export function tallyOf(card: Scorecard, all: readonly Scorecard[]): number[] {
  const keys = sideKeys(card);
  const winners = all.flatMap((other) => {
    const others = sideKeys(other);
    const isBetweenThem = others.length === keys.length && others.every((key) => keys.includes(key));
    return other.isOver && isBetweenThem ? other.leaders.map((side) => others[side]) : [];
  });
  return keys.map((key) => winners.filter((winner) => winner === key).length);
}
