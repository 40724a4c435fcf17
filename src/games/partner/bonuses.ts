import type { Domino } from '../../core/tiles/domino.ts';
import { fitsBothEnds } from '../chain/chain.ts';
import type { ChainState } from '../chain/state.ts';
import type { PartnerOptions } from './options.ts';
import { PRIZES } from './options.ts';

type Table = ChainState<PartnerOptions>;

/** What going out with this tile adds. It is never both: 0-0 cannot fit two different ends. */
export function lastTileBonus({ options, chain }: Table, tile: Domino): number {
  if (options.scoring !== 'pips') return 0;
  if (tile.pips === 0) return options.chuchazo;
  return chain && fitsBothEnds(chain, tile) ? options.capicua : 0;
}

/** What winning this round adds, by going out or in a block. */
export const prizeOf = ({ options, number }: Table): number =>
  options.prizes && options.scoring === 'pips' ? (PRIZES[number - 1] ?? 0) : 0;
