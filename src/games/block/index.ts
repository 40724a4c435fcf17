import { parseDomino } from '../../tiles/domino.ts';
import { ENDS, oneOf } from '../notation.ts';
import { playedInRounds } from '../rounds.ts';
import { BLOCK_OPTIONS, DRAW_OPTIONS, highestTarget, settleBlock, settleDraw, tilesInPlay } from './options.ts';
import { blockRules, DRAW, KNOCK } from './rules.ts';
import type { BlockMove } from './state.ts';

function parseMove([kind, tileName, where, ...extra]: readonly string[]): BlockMove | null {
  if (tileName === undefined) return [KNOCK, DRAW].find((move) => move.kind === kind) ?? null;
  const tile = parseDomino(tileName);
  const end = where === undefined ? null : oneOf(ENDS, where);
  return kind === 'play' && tile && end !== undefined && extra.length === 0 ? { kind, tile, end } : null;
}

function writeMove({ kind, tile, end }: BlockMove): string {
  if (tile === null) return kind;
  return end === null ? `play ${tile.name}` : `play ${tile.name} ${end}`;
}

export const block = playedInRounds(blockRules, {
  id: 'block',
  name: 'Block',
  blurb: 'Match the ends of the chain and go out first.',
  options: BLOCK_OPTIONS,
  settle: settleBlock,
  tilesInPlay,
  highestTarget,
  notation: ['play 6-6', 'play 5-3 left', 'knock'],
  parseMove,
  writeMove,
});

export const draw = playedInRounds(blockRules, {
  id: 'draw',
  name: 'Draw',
  blurb: 'Like Block, but when you are stuck you draw.',
  options: DRAW_OPTIONS,
  settle: settleDraw,
  tilesInPlay,
  highestTarget,
  notation: ['play 6-6', 'play 5-3 left', 'draw', 'knock'],
  parseMove,
  writeMove,
});
