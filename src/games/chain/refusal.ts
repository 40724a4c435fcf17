import type { Refusal } from '../../core/game/game.ts';
import { refusalAbout } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, shows } from '../../core/tiles/domino.ts';
import { type Arm, type Chain, fits, openArms, openNumber, openNumbers } from './chain.ts';
import { m } from './messages.en.ts';
import type { ChainMove, ChainState } from './state.ts';

function whyNoDraw({ options, drawable }: ChainState, game: Message): Message {
  if (!options.drawing) return m.nobodyDrawsSoKnock({ game });
  return drawable === 0 ? m.nothingToDraw : m.onlyOneDraw;
}

function whyNoArm({ options, chain }: ChainState, arm: Arm): Refusal {
  const closed = chain?.spinner ? m.spinnerClosed({ tile: chain.spinner.tile.name, arm }) : m.noSpinnerYet({ arm });
  return { code: 'no-arm', message: options.spinner ? closed : m.noSpinner };
}

export function mustOpenWith(table: ChainState, tile: Domino): Refusal {
  const rule = isDouble(tile) ? m.mustOpenWithDouble : m.mustOpenWithHeaviest;
  return refusalAbout(mover(table), 'opening', (who) => rule({ tile: tile.name, who }));
}

export const opensRound = (table: ChainState): Refusal =>
  refusalAbout(mover(table), 'opening', (who) => m.opensWithAnyTile({ who }));

function whyNoPlay(table: ChainState, chain: Chain, tile: Domino, end: Arm | null): Refusal | null {
  if (end === null) {
    return fits(chain, tile)
      ? { code: 'no-end', message: m.nameTheEnd({ tile: tile.name }) }
      : { code: 'no-match', message: m.fitsNoEnd({ tile: tile.name, open: openNumbers(chain) }) };
  }
  if (!openArms(chain).includes(end)) return whyNoArm(table, end);
  const open = openNumber(chain, end);
  return shows(tile, open) ? null : { code: 'no-match', message: m.wrongEnd({ tile: tile.name, end, open }) };
}

/** Explains why `move` is refused in the `game` that is named. `first` is the first of the legal moves. */
export function refusal(table: ChainState, first: ChainMove, move: ChainMove, game: Message): Refusal | null {
  const { chain, opening } = table;
  if (chain === null) {
    if (opening.forced && first.tile && move.tile !== first.tile) return mustOpenWith(table, first.tile);
    if (move.end === 'up' || move.end === 'down') return whyNoArm(table, move.end);
    if (move.kind === 'draw' && !table.options.drawing) return { code: 'no-draw', message: m.nobodyDraws({ game }) };
    return move.tile ? null : opensRound(table);
  }
  if (move.kind === 'play') return whyNoPlay(table, chain, move.tile, move.end);
  if (move.kind === first.kind) return null;
  if (first.tile) return { code: 'must-play', message: m.mustPlay({ tile: first.tile.name }) };
  if (move.kind === 'draw') return { code: 'no-draw', message: whyNoDraw(table, game) };
  return { code: 'must-draw', message: m.mustDraw };
}
