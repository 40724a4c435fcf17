import type { Refusal } from '../../core/game/game.ts';
import { refusalAbout } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { aNumber, listed } from '../../core/language/english.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, shows } from '../../core/tiles/domino.ts';
import { type Arm, type Chain, fits, openArms, openNumber, openNumbers } from './chain.ts';
import type { ChainMove, ChainState } from './state.ts';

function whyNoDraw({ options, drawable }: ChainState, name: string): string {
  if (!options.drawing) return `nobody draws in ${name}`;
  return drawable === 0 ? 'there is nothing left to draw' : 'only one tile may be drawn in a turn';
}

function whyNoArm({ options, chain }: ChainState, arm: Arm): Refusal {
  const closed = chain?.spinner
    ? `the spinner, ${chain.spinner.tile.name}, opens ${arm} only once the line runs on from both its sides`
    : `only the spinner has an arm that goes ${arm}, and no double has been laid yet`;
  return { code: 'no-arm', message: options.spinner ? closed : 'with no spinner, the only ends are left and right' };
}

export function mustOpenWith(table: ChainState, tile: Domino): Refusal {
  const rule = isDouble(tile) ? 'the highest double' : 'the heaviest tile, as no double was dealt';
  return refusalAbout(
    mover(table),
    'opening',
    (whose) => `the round must open with ${rule}: ${tile.name}, from ${whose} hand`,
  );
}

export const opensRound = (table: ChainState): Refusal =>
  refusalAbout(mover(table), 'opening', (whose) => `this round opens with any tile from ${whose} hand`);

function whyNoPlay(table: ChainState, chain: Chain, tile: Domino, end: Arm | null): Refusal | null {
  if (end === null) {
    return fits(chain, tile)
      ? { code: 'no-end', message: `name the end, as in "play ${tile.name} left"` }
      : {
          code: 'no-match',
          message: `a tile needs ${aNumber(listed(openNumbers(chain), 'or'))}, and ${tile.name} has none`,
        };
  }
  if (!openArms(chain).includes(end)) return whyNoArm(table, end);
  const open = openNumber(chain, end);
  return shows(tile, open)
    ? null
    : { code: 'no-match', message: `the ${end} end is ${open}, and ${tile.name} has no ${open}` };
}

/** Explains why `move` is refused in the game of this `name`. `first` is the first of the legal moves. */
export function refusal(table: ChainState, first: ChainMove, move: ChainMove, name: string): Refusal | null {
  const { chain, opening } = table;
  if (chain === null) {
    if (opening.forced && first.tile && move.tile !== first.tile) return mustOpenWith(table, first.tile);
    if (move.end === 'up' || move.end === 'down') return whyNoArm(table, move.end);
    if (move.kind === 'draw' && !table.options.drawing) return { code: 'no-draw', message: whyNoDraw(table, name) };
    return move.tile ? null : opensRound(table);
  }
  if (move.kind === 'play') return whyNoPlay(table, chain, move.tile, move.end);
  if (move.kind === first.kind) return null;
  if (first.tile) return { code: 'must-play', message: `${first.tile.name} fits, and a player who can play must` };
  if (move.kind === 'draw') return { code: 'no-draw', message: `${whyNoDraw(table, name)}; a stuck player knocks` };
  return { code: 'must-draw', message: 'a stuck player must draw while the boneyard lasts' };
}
