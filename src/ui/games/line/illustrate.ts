import type { LineMove, LineView } from '../../../games/line/state.ts';
import type { Picture } from '../../art/picture.ts';
import { wholeChain } from './chain-picture.ts';

const PAGE = { columns: 76, rows: 11 };

/** The chain after an example's last move, for a lesson. */
export function illustrateChain(_before: LineView, _move: LineMove, { table: { chain } }: LineView): Picture {
  return (chain && (wholeChain(chain, 'pips', PAGE, null) ?? wholeChain(chain, 1, PAGE, null))) ?? [];
}
