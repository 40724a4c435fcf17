import type { Language } from '../../../core/language/message.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import type { Meld, Row } from '../../../games/shared/row.ts';
import { meldTerms } from '../../../games/shared/row-words.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { isSweep, pointsFor, SWEEP_BONUS } from '../../../games/tsung-shap/rules.ts';
import type { Face, Scene, Size, TableProps } from '../drawing.ts';
import { type Frame, NOTHING, type Part, together } from '../shared/frame.ts';
import { movesIn } from '../shared/moves.ts';
import { shortNamed } from '../shared/names.ts';
import { rowLayout } from '../shared/row-layout.ts';
import { type Laid, rowScene, shelved } from '../shared/row-scene.tsx';
import { m } from './messages.en.ts';
import type { OnShow } from './twins.ts';

type Props = TableProps<TsungShapView, TsungShapMove>;

export const chineseFace = ({ high, low }: Domino): Face => ({ kind: 'domino', halves: [high, low], isChinese: true });

function working(t: Language, row: Row, meld: Meld): string {
  if (meld.kind === 'pair') return t(m.pair({ pips: 2 * meld.tile.pips }));
  const terms = meldTerms(row, meld);
  return isSweep(row, meld) ? t(m.sweep({ terms, bonus: SWEEP_BONUS })) : terms;
}

/** The last capture, and the tile that another player has turned up. The viewer's own is in their hand. */
function shelfPart({ view: { table, hand, turn }, names }: Props, { taken, turned }: OnShow, shelf: Frame): Part {
  const pieces = (tiles: readonly Laid[]): { id: string; face: Face }[] =>
    tiles.map(({ id, tile }) => ({ id, face: chineseFace(tile) }));
  const half = (side: 1 | -1): Frame =>
    shelf.width < shelf.height * 1.5
      ? { ...shelf, y: shelf.y - side * Math.min(shelf.height / 4, 1.2) }
      : { ...shelf, x: shelf.x + side * Math.min(shelf.width / 4, 90 * shelf.px) };
  const capture = table.captures.at(-1);
  return together(
    capture
      ? shelved(
          pieces(taken),
          names.t(m.took({ points: capture.points, who: shortNamed(names, capture.seat) })),
          half(-1),
        )
      : NOTHING,
    turn !== null && hand.length === 0
      ? shelved(pieces(turned), names.t(m.turnedUp({ who: shortNamed(names, turn) })), half(1))
      : NOTHING,
  );
}

export function tsungShapScene(props: Props, shown: OnShow, room: Size): Scene<TsungShapMove> {
  const { view, names, choice, previous, marks } = props;
  const { table } = view;
  const layout = rowLayout(table.row.length, room);
  return rowScene(
    {
      t: names.t,
      row: shown.row,
      // There is only one tile, so its places are lit without its being lifted.
      moves: movesIn(choice).filter((move) => move.kind !== 'claim'),
      previous,
      marks,
      shelf: shelfPart(props, shown, layout.shelf),
      face: chineseFace,
      points: (meld) => pointsFor(table, meld),
      working: (meld) => working(names.t, table.row, meld),
    },
    layout,
  );
}
