import { type Domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';

export const ARMS = ['left', 'right', 'up', 'down'] as const;
export type Arm = (typeof ARMS)[number];

const TWO_ARMS = ARMS.slice(0, 2);

/** The first double, in a game where it spins. */
export interface Spinner {
  readonly tile: Domino;
  /** Whether the line runs on from both its sides, so that `up` and `down` may be played on. */
  readonly open: boolean;
  readonly up: number;
  readonly down: number;
}

/** The open ends, and the last tile laid on top of the chain before it. Adding a tile copies nothing. */
export interface Chain {
  readonly left: number;
  readonly right: number;
  readonly spinner: Spinner | null;
  readonly tile: Domino;
  /** Null for the opening tile. */
  readonly end: Arm | null;
  readonly before: Chain | null;
}

/** A tile as it lies in the chain. In an arm of the spinner, `left` is the half nearer to it. */
export interface Link {
  readonly tile: Domino;
  readonly left: number;
  readonly right: number;
}

const spinnerOf = (tile: Domino): Spinner | null =>
  isDouble(tile) ? { tile, open: false, up: tile.high, down: tile.high } : null;

export const openedWith = (tile: Domino, spins = false): Chain => ({
  left: tile.high,
  right: tile.low,
  spinner: spins ? spinnerOf(tile) : null,
  tile,
  end: null,
  before: null,
});

export const openArms = ({ spinner }: Chain): readonly Arm[] => (spinner?.open ? ARMS : TWO_ARMS);

export function openNumber(chain: Chain, arm: Arm): number {
  if (arm === 'left') return chain.left;
  return arm === 'right' ? chain.right : (chain.spinner?.[arm] ?? -1);
}

/** A bit for each number that a tile could be played on. */
export function openBits({ left, right, spinner }: Chain): number {
  return (1 << left) | (1 << right) | (spinner?.open ? (1 << spinner.up) | (1 << spinner.down) : 0);
}

export const openNumbers = (chain: Chain): number[] => [
  ...new Set(openArms(chain).map((arm) => openNumber(chain, arm))),
];

export const fitsBits = (bits: number, { high, low }: Domino): boolean => (bits & ((1 << high) | (1 << low))) !== 0;

export const fits = (chain: Chain, tile: Domino): boolean => fitsBits(openBits(chain), tile);

/** The tile at the end of an arm; null for an arm of the spinner that is not yet started. */
export function tipOf(chain: Chain, arm: Arm): Domino | null {
  let laid = chain;
  while (laid.before && laid.end !== arm) laid = laid.before;
  return laid.before || arm === 'left' || arm === 'right' ? laid.tile : null;
}

function spinnerAfter(chain: Chain, tile: Domino, end: Arm): Spinner | null {
  const { spinner } = chain;
  if (!spinner) return spinnerOf(tile);
  const { up, down } = spinner;
  if (end === 'up') return { tile: spinner.tile, open: true, up: otherHalf(tile, up), down };
  if (end === 'down') return { tile: spinner.tile, open: true, up, down: otherHalf(tile, down) };
  const opens = !spinner.open && tipOf(chain, end === 'left' ? 'right' : 'left') !== spinner.tile;
  return opens ? { tile: spinner.tile, open: true, up, down } : spinner;
}

export function extended(chain: Chain, tile: Domino, end: Arm, spins = false): Chain {
  const left = end === 'left' ? otherHalf(tile, chain.left) : chain.left;
  const right = end === 'right' ? otherHalf(tile, chain.right) : chain.right;
  return { left, right, spinner: spins ? spinnerAfter(chain, tile, end) : null, tile, end, before: chain };
}

/** The tiles of the main line, from left to right. */
export function linksOf(chain: Chain | null): Link[] {
  if (chain === null) return [];
  const { tile, left, right, end, before } = chain;
  if (end === 'up' || end === 'down') return linksOf(before);
  if (end === 'left') return [{ tile, left, right: otherHalf(tile, left) }, ...linksOf(before)];
  return [...linksOf(before), { tile, left: otherHalf(tile, right), right }];
}

/** The tiles of one of the spinner's arms, outwards. */
export function armOf(chain: Chain | null, arm: 'up' | 'down'): Link[] {
  if (chain === null) return [];
  const { tile, end, before } = chain;
  const right = openNumber(chain, arm);
  return end === arm ? [...armOf(before, arm), { tile, left: otherHalf(tile, right), right }] : armOf(before, arm);
}

export const fitsBothEnds = (chain: Chain, tile: Domino): boolean =>
  chain.left !== chain.right && shows(tile, chain.left) && shows(tile, chain.right);
