import type { Match } from '../match/match.ts';
import type { PlayerKind, Who } from '../match/seats.ts';
import { times } from '../util/lists.ts';

/** Up to eight sides can split a win into whole shares, so totals are exact in whatever order they are added. */
const SHARES_IN_A_WIN = 840;

/** By entrant. */
export interface Totals {
  games: number;
  readonly shares: number[];
  readonly points: number[];
}

export interface Standing {
  readonly player: PlayerKind;
  readonly wins: number;
  readonly winRate: number;
  readonly interval: readonly [number, number];
  readonly meanScore: number;
}

export const emptyTotals = (entrants: number): Totals => ({
  games: 0,
  shares: times(entrants, () => 0),
  points: times(entrants, () => 0),
});

function credit({ shares, points }: Totals, entrant: number, share: number, score: number): void {
  shares[entrant] = shares[entrant] + share;
  points[entrant] = points[entrant] + score;
}

export function countResult(totals: Totals, match: Match, entrantAt: readonly number[]): void {
  const winners = match.winners();
  const { scores } = match.view(null);
  const share = SHARES_IN_A_WIN / match.winningSides;
  for (const [seat, entrant] of entrantAt.entries()) {
    credit(totals, entrant, winners.includes(seat) ? share : 0, scores[seat]);
  }
  totals.games++;
}

export function addTotals(totals: Totals, more: Totals): void {
  for (const [entrant, share] of more.shares.entries()) credit(totals, entrant, share, more.points[entrant]);
  totals.games += more.games;
}

/** Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1. */
export function intervalOf(rate: number, games: number): [number, number] {
  const z = 1.959964;
  const spread = (z * z) / games;
  const centre = (rate + spread / 2) / (1 + spread);
  const reach = (z * Math.sqrt((rate * (1 - rate) + spread / 4) / games)) / (1 + spread);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

export function standingsOf({ games, shares, points }: Totals, entrants: readonly Who[]): Standing[] {
  return entrants.map(({ player }, entrant) => {
    const wins = shares[entrant] / SHARES_IN_A_WIN;
    const winRate = wins / games;
    return { player, wins, winRate, interval: intervalOf(winRate, games), meanScore: points[entrant] / games };
  });
}
