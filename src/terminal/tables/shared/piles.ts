import type { Pile } from '../../../core/game/game.ts';
import type { Names } from '../../../core/match/names.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import { namesOf } from '../../../core/tiles/tile.ts';
import { chunks } from '../../../core/util/lists.ts';
import { highestFirst } from '../../../games/shared/hands.ts';
import { lying, numeralsFor } from '../../drawing/domino.ts';
import { strong } from '../../drawing/palette.ts';
import { beside, fitsIn, type Picture, padded, widthOf, wrapped } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import { m } from './messages.en.ts';

/** Every hidden domino, for a replay: the hands as tiles if they fit, and otherwise by name. */
export function pilesPicture(piles: readonly Pile[], names: Names, area: Size): Picture {
  const entries = piles
    .filter(({ tiles }) => tiles.length > 0)
    .map(({ owner, tiles }) => ({
      inHand: owner !== null,
      label: strong(`${owner === null ? names.t(m.undealt) : names.of(owner)}:`),
      tiles: (owner === null ? tiles : highestFirst(tiles)) as readonly Domino[],
    }));
  const hands = entries.filter(({ inHand }) => inHand);
  const byName = ({ label, tiles }: (typeof entries)[number]): string => `${label} ${namesOf(tiles).join(' ')}`;
  const inLines = (some: typeof entries): Picture => some.flatMap((entry) => wrapped(byName(entry), area.columns));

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

  const sharingLines: string[] = [];
  for (const line of inLines(entries)) {
    const shared = `${sharingLines.at(-1)}   ${line}`;
    if (sharingLines.length > 0 && widthOf([shared]) <= area.columns) sharingLines.splice(-1, 1, shared);
    else sharingLines.push(line);
  }

  return (
    [asTiles(1), asTiles(2), inLines(entries), sharingLines].find((picture) => fitsIn(picture, area)) ??
    wrapped(entries.map(byName).join('  '), area.columns).slice(0, area.rows)
  );
}
