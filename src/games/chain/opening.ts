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

/** The seat that may open the match with any tile, or null if the highest double must. */
export const firstOpener = ({ first }: ChainOptions): Seat | null => (first === undefined ? null : first - 1);

export const openingRule = ({ opening = 'rotate' }: ChainOptions): typeof opening => opening;

/** The same for a later round, from who opened the one before and who won it. */
export function nextOpener(options: ChainOptions, opener: Seat | null, leader: Seat | null): Seat | null {
  const rule = openingRule(options);
  if (rule === 'rotate') return opener === null ? null : seatAfter(opener, options.players);
  return rule === 'winner' ? leader : null;
}

export function openingOf(options: ChainOptions, previous: ChainState | null, hands: readonly Hand[]): Opening {
  const seat = previous
    ? nextOpener(options, previous.opening.seat, previous.outcome?.leader ?? null)
    : firstOpener(options);
  if (seat !== null) return { seat, forced: false };
  const strongest = hands.map(openingTile);
  return { seat: strongest.indexOf(openingTile(strongest)), forced: true };
}
