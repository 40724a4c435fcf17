import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, weight } from '../../core/tiles/domino.ts';
import type { ChainOptions } from './options.ts';
import type { ChainState, Opening } from './state.ts';

/** The tile with the strongest claim opens: any double before any other tile, then the heavier. */
export const claimToOpen = (tile: Domino): number => weight(tile) + (isDouble(tile) ? 1000 : 0);

export const openingTile = (tiles: readonly Domino[]): Domino =>
  tiles.reduce((strongest, tile) => (claimToOpen(tile) > claimToOpen(strongest) ? tile : strongest));

/** The seat that may open with any tile, or null if the highest double must. */
function freeOpener({ first, opening = 'rotate', players }: ChainOptions, previous: ChainState | null): Seat | null {
  if (!previous) return first === undefined ? null : first - 1;
  if (opening === 'rotate') return seatAfter(previous.opening.seat, players);
  return opening === 'winner' ? (previous.outcome?.leader ?? null) : null;
}

export function openingOf(options: ChainOptions, previous: ChainState | null, hands: readonly Hand[]): Opening {
  const seat = freeOpener(options, previous);
  if (seat !== null) return { seat, forced: false };
  const strongest = hands.map(openingTile);
  return { seat: strongest.indexOf(openingTile(strongest)), forced: true };
}
