import { openNumber, tipOf } from './chain.ts';
import { armCount } from './count.ts';
import type { ChainMove, ChainState } from './state.ts';

/** Two ends that show the same number are as good as each other. */
export const chainEffect = ({ chain }: ChainState, { tile, end }: ChainMove): string =>
  `${tile?.name} ${chain && end && openNumber(chain, end)}`;

/** Where the ends are counted, they must also count the same. */
export const countingEffect = ({ chain }: ChainState, { tile, end }: ChainMove): string =>
  chain && end
    ? `${tile?.name} ${openNumber(chain, end)} ${armCount(chain, end)} ${tipOf(chain, end) === chain.spinner?.tile}`
    : `${tile?.name}`;
