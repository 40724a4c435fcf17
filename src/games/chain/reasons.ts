import { plainly, type Reasons } from '../shared/contrast.ts';
import { type Arm, type Chain, openNumber, tipOf } from './chain.ts';
import type { ChainMove, ChainView } from './state.ts';

const ARMS = { left: 'on the left', right: 'on the right', up: 'on the top arm', down: 'on the bottom arm' };

/** By the number there, unless the tile could go on that number elsewhere to some other effect. */
function placeOf(chain: Chain, end: Arm, alike: readonly ChainMove[]): string {
  const number = openNumber(chain, end);
  if (!alike.some((move) => move.end && openNumber(chain, move.end) === number)) return `on the ${number}`;
  return tipOf(chain, end) ? ARMS[end] : 'on the spinner';
}

/** `pipsCount` is whether the pips left in hand are ever scored. */
export const chainReasons = (pipsCount = true): Reasons<ChainView, ChainMove> => ({
  shedding: pipsCount,
  name: ({ table: { chain } }, { kind, tile, end }, alike) =>
    chain && tile && end && alike.length > 0
      ? { label: `${tile.name} ${end}`, phrase: `${tile.name} ${placeOf(chain, end, alike)}` }
      : plainly(tile?.name ?? kind),
});
