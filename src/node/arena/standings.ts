import type { Match } from '../../core/match/match.ts';
import type { PlayerKind, Who } from '../../core/match/seats.ts';
import { times } from '../../core/util/lists.ts';

/** Up to eight sides can split a win into whole shares, so totals are exact in whatever order they are added. */
const SHARES_IN_A_WIN = 840;

export interface EntrantTotals {
  shares: number;
  points: number;
  /** Summed over the deals: the square of a deal's shares, and its shares times its games. */
  squares: number;
  products: number;
  timedMoves: number;
  milliseconds: number;
  longest: number;
}

export interface Totals {
  games: number;
  deals: number;
  /** Summed over the deals: the square of a deal's games. */
  squares: number;
  readonly entrants: readonly EntrantTotals[];
}

export interface Standing {
  readonly player: PlayerKind;
  readonly name: string;
  readonly wins: number;
  readonly winRate: number;
  readonly interval: readonly [number, number];
  readonly meanScore: number;
}

/** A finished game, and which entrant sat in each seat. */
export type Played = readonly [match: Match, entrantAt: readonly number[]];

export const emptyTotals = (entrants: number): Totals => ({
  games: 0,
  deals: 0,
  squares: 0,
  entrants: times(entrants, () => ({
    shares: 0,
    points: 0,
    squares: 0,
    products: 0,
    timedMoves: 0,
    milliseconds: 0,
    longest: 0,
  })),
});

/** Counts the games that were played on one deal. */
export function countDeal(totals: Totals, games: readonly Played[]): void {
  if (games.length === 0) return;
  const won = totals.entrants.map(() => 0);
  for (const [match, entrantAt] of games) {
    const { scores } = match.view(null);
    const winners = match.winners();
    const share = SHARES_IN_A_WIN / match.sidesAmong(winners);
    for (const seat of winners) won[entrantAt[seat]] += share;
    for (let seat = 0; seat < scores.length; seat++) totals.entrants[entrantAt[seat]].points += scores[seat];
  }
  for (let index = 0; index < won.length; index++) {
    const entrant = totals.entrants[index];
    entrant.shares += won[index];
    entrant.squares += won[index] ** 2;
    entrant.products += won[index] * games.length;
  }
  totals.games += games.length;
  totals.deals++;
  totals.squares += games.length ** 2;
}

export function addTotals(totals: Totals, more: Totals): void {
  for (const key of ['games', 'deals', 'squares'] as const) totals[key] += more[key];
  for (const [index, entrant] of totals.entrants.entries()) {
    const other = more.entrants[index];
    for (const key of ['shares', 'points', 'squares', 'products', 'timedMoves', 'milliseconds'] as const)
      entrant[key] += other[key];
    entrant.longest = Math.max(entrant.longest, other.longest);
  }
}

/** Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1. */
export function intervalOf(rate: number, games: number): [number, number] {
  const z = 1.959964;
  const spread = (z * z) / games;
  const centre = (rate + spread / 2) / (1 + spread);
  const reach = (z * Math.sqrt((rate * (1 - rate) + spread / 4) / games)) / (1 + spread);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/**
 * Games on one deal are not independent, but deals are. This is how many independent games would pin the rate down as
 * well as these deals do. Where they show no spread to go by, each deal counts as one.
 */
function effectiveGames({ games, deals, squares }: Totals, entrant: EntrantTotals): number {
  if (deals === games) return games;
  const mean = entrant.shares / games;
  const spread = (entrant.squares - 2 * mean * entrant.products + mean ** 2 * squares) / SHARES_IN_A_WIN ** 2;
  if (deals < 2 || spread < 1e-6) return deals;
  const rate = mean / SHARES_IN_A_WIN;
  return (rate * (1 - rate) * games ** 2 * (deals - 1)) / (spread * deals);
}

export const entrantName = ({ player, command }: Who): string => (command ? `exec:${command}` : player);

export function standingsOf(totals: Totals, entrants: readonly Who[]): Standing[] {
  return entrants.map((who, index) => {
    const entrant = totals.entrants[index];
    const wins = entrant.shares / SHARES_IN_A_WIN;
    const winRate = wins / totals.games;
    const interval = intervalOf(winRate, effectiveGames(totals, entrant));
    return {
      player: who.player,
      name: entrantName(who),
      wins,
      winRate,
      interval,
      meanScore: entrant.points / totals.games,
    };
  });
}
