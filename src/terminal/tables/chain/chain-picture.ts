import type { Language } from '../../../core/language/message.ts';
import type { Names } from '../../../core/match/names.ts';
import type { Arm, Chain } from '../../../games/chain/chain.ts';
import { armOf, openArms, openNumber } from '../../../games/chain/chain.ts';
import { highestIn } from '../../../games/chain/options.ts';
import type { ChainView } from '../../../games/chain/state.ts';
import { m } from '../../../games/chain/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import { lying, numeralsFor } from '../../drawing/domino.ts';
import type { Picture } from '../../drawing/picture.ts';
import { inRows } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import { crossPicture } from './cross.ts';
import { armMarker } from './pieces.ts';
import { snakePicture } from './snake.ts';

function drawn(t: Language, chain: Chain, face: Face, area: Size, aim: Arm | null, fold: boolean): Picture | null {
  return chain.spinner?.open
    ? crossPicture(t, chain, chain.spinner, face, area, aim, fold)
    : snakePicture(t, chain, face, area, aim, fold);
}

/** The whole chain with its newest tile lit, or null if it does not fit. `aim` is the end that a move would go to. */
export const wholeChain = (t: Language, chain: Chain, face: Face, area: Size, aim: Arm | null): Picture | null =>
  drawn(t, chain, face, area, aim, false);

/** Leaves out as little of the middle as it must. Null if even the ends do not fit. */
export const shortenedChain = (t: Language, chain: Chain, face: Face, area: Size, aim: Arm | null): Picture | null =>
  drawn(t, chain, face, area, aim, true);

export const endsAlone = (t: Language, chain: Chain, aim: Arm | null): Picture => [
  openArms(chain)
    .map((arm) => armMarker(arm, `${t(m.armLetter({ arm }))}▸ ${openNumber(chain, arm)}`, aim))
    .join('  …  '),
];

/** Every tile, in as many rows as that takes. The spinner's other arms follow the line. */
export function chainLayout({ table: { chain }, options }: ChainView, { t }: Names, columns: number): Picture {
  if (!chain) return [t(m.emptyChain)];
  const face = numeralsFor(highestIn(options));
  const area = { columns, rows: Number.POSITIVE_INFINITY };
  const arms = (['up', 'down'] as const).flatMap((arm) => {
    const tiles = armOf(chain, arm).map(({ left, right }) => lying(left, right, face));
    return tiles.length === 0 ? [] : [t(m.armFromSpinner({ arm })), ...inRows(tiles, columns)];
  });
  return (
    wholeChain(t, chain, face, area, null) ?? [...(snakePicture(t, chain, face, area, null, false) ?? []), ...arms]
  );
}
