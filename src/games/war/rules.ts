import { opponentOf, type Seat } from '../../core/game/game.ts';
import { type Card, DECK } from '../../core/tiles/card.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { replaced } from '../../core/util/lists.ts';

/** What one flip puts on the table. */
export interface Lay {
  readonly down: readonly Card[];
  readonly up: Card;
  /** How many winnings were shuffled into a new stack for it, if any. */
  readonly reshuffled: number;
}

export interface Army {
  readonly stack: readonly Card[];
  readonly winnings: readonly Card[];
  /** This battle's flips. */
  readonly lays: readonly Lay[];
}

export interface Battle {
  readonly lays: readonly (readonly Lay[])[];
  /** Null when both ran out of tiles, still tied. */
  readonly winner: Seat | null;
}

export interface War {
  readonly armies: readonly Army[];
  readonly turn: Seat | null;
  readonly shuffles: number;
  /** Ties so far in this battle. */
  readonly showDowns: number;
  readonly battlesFought: number;
  readonly lastBattle: Battle | null;
}

const SHOW_DOWN_TILES = 4;

const strength = ({ rank }: Card): number => (rank === 1 ? 14 : rank);
const inReserve = ({ stack, winnings }: Army): number => stack.length + winnings.length;
const bid = ({ lays }: Army): number => strength(lays[lays.length - 1].up);

export const tilesIn = (lays: readonly Lay[]): Card[] => lays.flatMap(({ down, up }) => [...down, up]);

export const tilesOwned = (army: Army): number => inReserve(army) + tilesIn(army.lays).length;

export function startWar(shuffle: Shuffle): War {
  const tiles = shuffle(0, DECK);
  const half = DECK.length / 2;
  const armies = [tiles.slice(0, half), tiles.slice(half)].map((stack) => ({ stack, winnings: [], lays: [] }));
  return { armies, turn: 0, shuffles: 1, showDowns: 0, battlesFought: 0, lastBattle: null };
}

function layTiles(war: War, seat: Seat, shuffle: Shuffle): War {
  const army = war.armies[seat];
  const count = Math.min(war.showDowns > 0 ? SHOW_DOWN_TILES : 1, inReserve(army));
  const reshuffles = army.stack.length < count;
  const stack = reshuffles ? [...army.stack, ...shuffle(war.shuffles, army.winnings)] : army.stack;
  const lay = {
    down: stack.slice(0, count - 1),
    up: stack[count - 1],
    reshuffled: reshuffles ? army.winnings.length : 0,
  };
  const after = { stack: stack.slice(count), winnings: reshuffles ? [] : army.winnings, lays: [...army.lays, lay] };
  return { ...war, armies: replaced(war.armies, seat, after), shuffles: war.shuffles + (reshuffles ? 1 : 0) };
}

function compareBids(war: War): War {
  const lead = bid(war.armies[0]) - bid(war.armies[1]);
  const lays = war.armies.map((army) => army.lays);
  const battlesFought = war.battlesFought + 1;

  if (lead === 0) {
    const first = war.armies.findIndex((army) => inReserve(army) > 0);
    if (first >= 0) return { ...war, turn: first, showDowns: war.showDowns + 1 };
    return { ...war, turn: null, battlesFought, lastBattle: { lays, winner: null } };
  }

  const winner = lead > 0 ? 0 : 1;
  const armies = war.armies.map(({ stack, winnings }, seat) => ({
    stack,
    winnings: seat === winner ? [...winnings, ...lays.flatMap(tilesIn)] : winnings,
    lays: [],
  }));
  const turn = inReserve(armies[opponentOf(winner)]) > 0 ? 0 : null;
  return { armies, turn, shuffles: war.shuffles, showDowns: 0, battlesFought, lastBattle: { lays, winner } };
}

export function flip(war: War, shuffle: Shuffle): War {
  const seat = war.turn ?? 0;
  const laid = layTiles(war, seat, shuffle);
  // A player with no tiles left is skipped, and their last face-up tile stands.
  return seat === 0 && inReserve(laid.armies[1]) > 0 ? { ...laid, turn: 1 } : compareBids(laid);
}
