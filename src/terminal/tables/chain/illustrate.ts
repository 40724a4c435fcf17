import type { Language } from '../../../core/language/message.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { Picture } from '../../drawing/picture.ts';
import { wholeChain } from './chain-picture.ts';

const PAGE = { columns: 76, rows: 11 };

/** The chain after an example's last move, for a guide. */
export function illustrateChain(
  _before: ChainView,
  _move: ChainMove,
  { table: { chain } }: ChainView,
  t: Language,
): Picture {
  return (chain && (wholeChain(t, chain, 'pips', PAGE, null) ?? wholeChain(t, chain, 1, PAGE, null))) ?? [];
}
