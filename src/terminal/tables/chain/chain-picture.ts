import type { Names } from '../../../core/match/names.ts';
import { capitalised } from '../../../core/util/text.ts';
import type { Arm, Chain } from '../../../games/chain/chain.ts';
import { armOf, openArms, openNumber } from '../../../games/chain/chain.ts';
import { highestIn } from '../../../games/chain/options.ts';
import type { ChainView } from '../../../games/chain/state.ts';
import type { Face } from '../../drawing/domino.ts';
import { lying, numeralsFor } from '../../drawing/domino.ts';
import type { Picture } from '../../drawing/picture.ts';
import { inRows } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import { crossPicture } from './cross.ts';
import { armMarker } from './pieces.ts';
import { snakePicture } from './snake.ts';

function drawn(chain: Chain, face: Face, area: Size, aim: Arm | null, fold: boolean): Picture | null {
  return chain.spinner?.open
    ? crossPicture(chain, chain.spinner, face, area, aim, fold)
    : snakePicture(chain, face, area, aim, fold);
}

/** The whole chain with its newest tile lit, or null if it does not fit. `aim` is the end that a move would go to. */
export const wholeChain = (chain: Chain, face: Face, area: Size, aim: Arm | null): Picture | null =>
  drawn(chain, face, area, aim, false);

/** Leaves out as little of the middle as it must. Null if even the ends do not fit. */
export const shortenedChain = (chain: Chain, face: Face, area: Size, aim: Arm | null): Picture | null =>
  drawn(chain, face, area, aim, true);

export const endsAlone = (chain: Chain, aim: Arm | null): Picture => [
  openArms(chain)
    .map((arm) => armMarker(arm, `${arm[0].toUpperCase()}▸ ${openNumber(chain, arm)}`, aim))
    .join('  …  '),
];

/** Every tile, in as many rows as that takes. The spinner's other arms follow the line. */
export function chainLayout({ table: { chain }, options }: ChainView, _names: Names, columns: number): Picture {
  if (!chain) return ['The chain is empty.'];
  const face = numeralsFor(highestIn(options));
  const area = { columns, rows: Number.POSITIVE_INFINITY };
  const arms = (['up', 'down'] as const).flatMap((arm) => {
    const tiles = armOf(chain, arm).map(({ left, right }) => lying(left, right, face));
    return tiles.length === 0 ? [] : [`${capitalised(arm)} from the spinner:`, ...inRows(tiles, columns)];
  });
  return wholeChain(chain, face, area, null) ?? [...(snakePicture(chain, face, area, null, false) ?? []), ...arms];
}
