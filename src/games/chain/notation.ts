import { oneOf } from '../../core/game/notation.ts';
import { MOST_ROUNDS } from '../../core/game/options.ts';
import { parseDomino } from '../../core/tiles/domino.ts';
import { ARMS } from './chain.ts';
import type { ChainOptions } from './options.ts';
import { drawableIn } from './options.ts';
import { type ChainMove, DRAW, KNOCK } from './state.ts';

function parseMove([kind, tileName, where, ...extra]: readonly string[]): ChainMove | null {
  if (tileName === undefined) return [KNOCK, DRAW].find((move) => move.kind === kind) ?? null;
  const tile = parseDomino(tileName);
  const end = where === undefined ? null : oneOf(ARMS, where);
  return kind === 'play' && tile && end !== undefined && extra.length === 0 ? { kind, tile, end } : null;
}

function writeMove({ kind, tile, end }: ChainMove): string {
  if (tile === null) return kind;
  return end === null ? `play ${tile.name}` : `play ${tile.name} ${end}`;
}

/** What the games of a chain all declare alike. */
export const CHAIN_GAME = {
  notation: ['play 6-6', 'play 5-3 left', 'knock'],
  parseMove,
  writeMove,
  tilesInPlay: (options: ChainOptions): number | undefined =>
    drawableIn(options) > 0 ? undefined : options.players * options.hand,
  highestTarget: (): number => 10_000,
  shortRounds: 3,
  playedOnChain: true as const,
};

/** At a point a round, each of eight sides may come close to the target before one reaches it. */
export const highestTargetBy = ({ scoring }: { readonly scoring: string }): number =>
  scoring === 'pips' ? CHAIN_GAME.highestTarget() : MOST_ROUNDS / 10;
