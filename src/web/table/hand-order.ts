import { steer } from '../../client/play/choice.ts';
import type { Choice } from '../../games/shared/picking.ts';
import type { HandTile } from '../tables/drawing.ts';

/** `usual` is the game's own order. */
export const ORDERS = ['usual', 'suit', 'weight'] as const;

export type Order = (typeof ORDERS)[number];

const halvesOf = ({ face }: HandTile): readonly number[] => (face.kind === 'domino' ? face.halves : []);

const weightOf = (tile: HandTile): number => halvesOf(tile).reduce((total, half) => total + half, 0);

const withOnTop = (tile: HandTile, number: number): HandTile =>
  tile.face.kind === 'domino' ? { ...tile, face: { ...tile.face, halves: [number, weightOf(tile) - number] } } : tile;

/** The tiles of the number that is held most, with that number on top, and then the rest in the same way. */
function bySuit(tiles: readonly HandTile[]): readonly HandTile[] {
  const suitOf = (number: number): HandTile[] => tiles.filter((tile) => halvesOf(tile).includes(number));
  const [longest] = tiles.flatMap(halvesOf).sort((a, b) => suitOf(b).length - suitOf(a).length || b - a);
  if (longest === undefined) return tiles;
  const suit = suitOf(longest);
  const rest = tiles.filter((tile) => !suit.includes(tile));
  return [...inOrder(suit, 'weight').map((tile) => withOnTop(tile, longest)), ...bySuit(rest)];
}

/** Each tile keeps its slot, wherever it stands. */
export function inOrder(tiles: readonly HandTile[], order: Order): readonly HandTile[] {
  if (order === 'weight') return tiles.toSorted((a, b) => weightOf(b) - weightOf(a));
  return order === 'suit' ? bySuit(tiles) : tiles;
}

/** The slot that a number or an arrow picks, counting the tiles as they stand. Null for any other key. */
export function slotForKey(tiles: readonly HandTile[], { slots, slot }: Choice, key: string): number | null {
  const standing = tiles.flatMap((tile) => tile.slot ?? []);
  if (!/^([\d=-]|left|right|home|end)$/.test(key) || standing.length !== slots.length) return null;
  const at = slot === null ? null : standing.indexOf(slot);
  const steered = steer({ slots: standing.map((each) => slots[each]), slot: at, move: null }, key);
  return standing[steered?.slot ?? -1] ?? null;
}
