import { type Domino, otherHalf, shows } from '../../tiles/domino.ts';
import type { End } from '../notation.ts';

/** The open ends, and the last tile laid on top of the chain before it. Adding a tile copies nothing. */
export interface Chain {
  readonly left: number;
  readonly right: number;
  readonly tile: Domino;
  /** Null for the opening tile. */
  readonly end: End | null;
  readonly before: Chain | null;
}

/** A tile as it lies in the chain. */
export interface Link {
  readonly tile: Domino;
  readonly left: number;
  readonly right: number;
}

export const openedWith = (tile: Domino): Chain => ({
  left: tile.high,
  right: tile.low,
  tile,
  end: null,
  before: null,
});

export const openNumber = (chain: Chain, end: End): number => (end === 'left' ? chain.left : chain.right);

export const fits = (chain: Chain, tile: Domino): boolean => shows(tile, chain.left) || shows(tile, chain.right);

export function extended(chain: Chain, tile: Domino, end: End): Chain {
  const left = end === 'left' ? otherHalf(tile, chain.left) : chain.left;
  const right = end === 'right' ? otherHalf(tile, chain.right) : chain.right;
  return { left, right, tile, end, before: chain };
}

/** The tiles from left to right. */
export function linksOf(chain: Chain | null): Link[] {
  if (chain === null) return [];
  const { tile, left, right, end, before } = chain;
  if (end === 'left') return [{ tile, left, right: otherHalf(tile, left) }, ...linksOf(before)];
  return [...linksOf(before), { tile, left: otherHalf(tile, right), right }];
}
