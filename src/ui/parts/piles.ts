import type { Pile } from '../../games/game.ts';
import type { Domino } from '../../tiles/domino.ts';
import { namesOf } from '../../tiles/tile.ts';
import { chunks } from '../../util/lists.ts';
import { lying, numeralsFor } from '../art/domino.ts';
import { strong } from '../art/palette.ts';
import { beside, fitsIn, type Picture, padded, type Size, widthOf, wrapped } from '../art/picture.ts';
import { highestFirst } from '../games/hands.ts';
import type { Names } from '../text/names.ts';

/** Every hidden domino, for a replay: the hands as tiles if they fit, and otherwise by name. */
export function pilesPicture(piles: readonly Pile[], names: Names, room: Size): Picture {
  const entries = piles
    .filter(({ tiles }) => tiles.length > 0)
    .map(({ owner, tiles }) => ({
      inHand: owner !== null,
      label: strong(`${owner === null ? 'Undealt' : names.of(owner)}:`),
      tiles: (owner === null ? tiles : highestFirst(tiles)) as readonly Domino[],
    }));
  const hands = entries.filter(({ inHand }) => inHand);
  const byName = ({ label, tiles }: (typeof entries)[number]): string => `${label} ${namesOf(tiles).join(' ')}`;
  const inLines = (some: typeof entries): Picture => some.flatMap((entry) => wrapped(byName(entry), room.columns));

  const face = numeralsFor(Math.max(0, ...hands.flatMap(({ tiles }) => tiles.map(({ high }) => high))));
  const labelWidth = widthOf(hands.map(({ label }) => label)) + 1;
  const drawn = hands.map(({ label, tiles }) =>
    beside([[padded(label, labelWidth)], ...tiles.map(({ high, low }) => lying(high, low, face))]),
  );
  const handWidth = widthOf(drawn.flat());
  const asTiles = (abreast: number): Picture => [
    ...chunks(drawn, abreast).flatMap((row) =>
      beside(
        row.map((hand) => hand.map((line) => padded(line, handWidth))),
        2,
      ),
    ),
    ...inLines(entries.filter(({ inHand }) => !inHand)),
  ];

  return (
    [asTiles(1), asTiles(2), inLines(entries)].find((picture) => fitsIn(picture, room)) ??
    wrapped(entries.map(byName).join('  '), room.columns).slice(0, room.rows)
  );
}
