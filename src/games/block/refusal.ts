import type { Domino } from '../../tiles/domino.ts';
import { isDouble, shows } from '../../tiles/domino.ts';
import { listed } from '../../util/text.ts';
import type { Refusal } from '../game.ts';
import { mover } from '../rounds.ts';
import { fits, openNumber } from './chain.ts';
import type { BlockMove, BlockState } from './state.ts';

function whyNoDraw({ options, drawable }: BlockState): string {
  if (!options.drawing) return 'nobody draws in Block';
  return drawable === 0 ? 'there is nothing left to draw' : 'only one tile may be drawn in a turn';
}

export function mustOpenWith(table: BlockState, tile: Domino): Refusal {
  const rule = isDouble(tile) ? 'the highest double' : 'the heaviest tile, as no double was dealt';
  return {
    code: 'opening',
    message: `the round must open with ${rule}: ${tile.name}, which seat ${mover(table) + 1} holds`,
  };
}

/** Explains why `move` is not among the `legal` ones. */
export function refusal(table: BlockState, legal: readonly BlockMove[], move: BlockMove): Refusal | null {
  const { chain } = table;
  const first = legal[0];

  if (chain === null) return !first.tile || move.tile === first.tile ? null : mustOpenWith(table, first.tile);

  if (move.kind === 'play') {
    const { tile, end } = move;
    if (end === null) {
      const ends = listed([...new Set([chain.left, chain.right])], 'or');
      if (!fits(chain, tile)) return { code: 'no-match', message: `a tile needs a ${ends}, and ${tile.name} has none` };
      return { code: 'no-end', message: `name the end: "play ${tile.name} left" or "play ${tile.name} right"` };
    }
    const open = openNumber(chain, end);
    if (shows(tile, open)) return null;
    return { code: 'no-match', message: `the ${end} end is ${open}, and ${tile.name} has no ${open}` };
  }

  if (move.kind === first.kind) return null;
  if (first.tile) return { code: 'must-play', message: `${first.tile.name} fits, and a player who can play must` };
  if (move.kind === 'draw') return { code: 'no-draw', message: `${whyNoDraw(table)}; a stuck player knocks` };
  return { code: 'must-draw', message: 'a stuck player must draw while the boneyard lasts' };
}
