import type { Message } from '../../core/language/message.ts';
import { plainly, type Reasons } from '../shared/contrast.ts';
import { type Arm, type Chain, openNumber, tipOf } from './chain.ts';
import type { ChainMove, ChainView } from './state.ts';
import { m } from './words.en.ts';

/** A tile with its place: the number there, unless the tile could go on that number elsewhere to some other effect. */
function placed(tile: string, chain: Chain, end: Arm, alike: readonly ChainMove[]): Message {
  const number = openNumber(chain, end);
  if (!alike.some((move) => move.end && openNumber(chain, move.end) === number)) return m.onNumber({ tile, number });
  return tipOf(chain, end) ? m.onArm({ tile, end }) : m.onSpinner({ tile });
}

/** `pipsCount` is whether the pips left in hand are ever scored. */
export const chainReasons = (pipsCount = true): Reasons<ChainView, ChainMove> => ({
  shedding: pipsCount,
  name({ table: { chain } }, { kind, tile, end }, alike) {
    if (!tile) return { label: m[kind], phrase: m[kind] };
    return chain && end && alike.length > 0
      ? { label: m.tileAndEnd({ tile: tile.name, end }), phrase: placed(tile.name, chain, end, alike) }
      : plainly(tile.name);
  },
});
