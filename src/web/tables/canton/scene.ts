import { pipsIn } from '../../../core/tiles/domino.ts';
import { shortened } from '../../../core/util/width.ts';
import { type CantonMove, type CantonView, meldPoints } from '../../../games/canton/rules.ts';
import { m as words } from '../../../games/canton/words.en.ts';
import { meldTerms } from '../../../games/shared/row-words.ts';
import type { Scene, Size, TableProps } from '../drawing.ts';
import { dominoFace } from '../shared/faces.ts';
import { type Frame, NOTHING, offCentre, type Part, TEXT_PX, together } from '../shared/frame.ts';
import { liftedMoves } from '../shared/moves.ts';
import { shortNamed } from '../shared/names.ts';
import { type RowLayout, rowLayout } from '../shared/row-layout.ts';
import { rowScene, shelved } from '../shared/row-scene.tsx';
import { m } from './messages.en.ts';

type Props = TableProps<CantonView, CantonMove>;

/** The tile that each player cut, under their name: abreast on a shelf over the row, and two by two on one beside it. */
function theCut({ view: { table }, names }: Props, { shelf, area, meldsY }: RowLayout): Part {
  const { cut, dealer } = table;
  const abreast = shelf.width < area.width ? 2 : cut.length;
  const lines = Math.ceil(cut.length / abreast);
  const width = Math.min(shelf.width / abreast, 90 * shelf.px);
  const tiles = cut.map((tile, seat) =>
    shelved(
      [{ id: `cut ${seat}`, face: dominoFace(tile), look: seat === dealer ? 'lit' : undefined }],
      shortened(names.of(seat), 8),
      {
        ...shelf,
        x: shelf.x + offCentre(seat % abreast, abreast) * width,
        y: shelf.y + (offCentre(Math.floor(seat / abreast), lines) * shelf.height) / lines,
      },
    ),
  );
  const caption = { x: area.x, y: meldsY + (TEXT_PX / 2) * area.px, text: names.t(words.cut) };
  return together(...tiles, { pieces: [], labels: [caption] });
}

/** Melds lie face down, but the last stays in sight, since its maker goes on at once. */
function lastMeld({ view: { table }, names }: Props, shelf: Frame): Part {
  const meld = table.melds.at(-1);
  if (!meld) return NOTHING;
  return shelved(
    meld.tiles.map((tile) => ({ id: tile.name, face: dominoFace(tile) })),
    names.t(m.melded({ who: shortNamed(names, meld.seat), points: pipsIn(meld.tiles) })),
    shelf,
  );
}

export function cantonScene(props: Props, room: Size): Scene<CantonMove> {
  const { view, names, choice, previous, marks } = props;
  const { row, melds } = view.table;
  const layout = rowLayout(row.length, room);
  const atTheCut = view.round === 1 && row.length === 0 && melds.length === 0;
  return rowScene(
    {
      t: names.t,
      row: row.map((tile) => ({ id: tile.name, tile })),
      moves: liftedMoves(choice),
      previous,
      marks,
      shelf: atTheCut ? theCut(props, layout) : lastMeld(props, layout.shelf),
      face: dominoFace,
      points: (meld) => meldPoints(view.table, meld),
      working: (meld) => meldTerms(row, meld),
    },
    layout,
  );
}
