import type { Move } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import { sum } from '../../../core/util/lists.ts';
import { type Meld, placesTaken, type Row, type RowMove } from '../../../games/shared/row.ts';
import { m as words } from '../../../games/shared/words.en.ts';
import type { Face, Label, Piece, Place, Point, Scene } from '../drawing.ts';
import { FINGER_PX, type Frame, offCentre, type Part, PITCH, TEXT_PX, together, under } from './frame.ts';
import { pointsMark } from './hand.ts';
import { Tie, Tray } from './Marks.tsx';
import { m } from './messages.en.ts';
import { type RowLayout, SHELF_SCALE, spread } from './row-layout.ts';

/** A tile, and the id of its piece. */
export interface Laid {
  readonly id: string;
  readonly tile: Domino;
}

export interface RowProps {
  readonly t: Language;
  readonly row: readonly Laid[];
  /** Those of the tile that is lifted. */
  readonly moves: readonly RowMove[];
  readonly previous: Move | null;
  readonly marks: boolean;
  /** What lies on the shelf. */
  readonly shelf: Part;
  face(tile: Domino): Face;
  points(meld: Meld): number;
  /** A few characters that say where a meld's points come from. */
  working(meld: Meld): string;
}

/** Tiles side by side in a part of the shelf, under a caption. */
export function shelved(tiles: readonly Omit<Piece, 'x' | 'y'>[], text: string, { x, y, px }: Frame): Part {
  const centre = { x, y: y + (TEXT_PX / 2 - 4) * px };
  return {
    pieces: tiles.map((tile, index) => ({
      ...tile,
      x: x + offCentre(index, tiles.length) * PITCH * SHELF_SCALE,
      y: centre.y,
      scale: SHELF_SCALE,
    })),
    labels: [{ ...under(centre, -SHELF_SCALE - (TEXT_PX / 2 + 2) * px), text }],
  };
}

const kindName = (t: Language, { kind }: RowMove): string => t(words.rowMove({ kind, end: null }));

function rowPart({ row, previous, marks, face }: RowProps, { spots, centre, frame }: RowLayout, taken: number[]): Part {
  const last = previous?.kind !== 'discard' ? -1 : (previous as RowMove).end === 'left' ? 0 : row.length - 1;
  const totalsY = centre.y - 1 - (TEXT_PX / 2 + 5) * frame.px;
  const hasRoomForTotal = (at: number): boolean => spots[at].y === centre.y && spots[at].scale > 15 * frame.px;
  return {
    pieces: row.map(({ id, tile }, at) => ({
      id,
      face: face(tile),
      ...spots[at],
      look: taken.includes(at) ? 'lit' : at === last ? 'last' : undefined,
    })),
    labels: row.flatMap(({ tile }, at): Label[] => {
      const look = at < 2 || at >= row.length - 2 ? 'strong' : 'faint';
      return marks && hasRoomForTotal(at) ? [{ x: spots[at].x, y: totalsY, text: String(tile.pips), look }] : [];
    }),
  };
}

/** Each meld lies as nearly under the tiles that it takes as the others allow. */
function meldPlaces(props: RowProps, tiles: Row, { spots, area, meldsY }: RowLayout): Place<Meld>[] {
  const melds = props.moves
    .filter((move) => move.kind !== 'discard')
    .map((move) => ({ move, xs: placesTaken(tiles, move).map((at) => spots[at].x) }))
    .map(({ move, xs }) => ({ move, x: sum(xs) / xs.length }))
    .sort((a, b) => a.x - b.x);
  const step = Math.min(Math.max(2.5, 2 * FINGER_PX * area.px), area.width / melds.length);
  const wanted = melds.map(({ x }) => x);
  return spread(wanted, step, area.x, (area.width - step) / 2).map((x, at) => {
    const { move } = melds[at];
    const width = Math.min(2, step - 6 * area.px);
    const ghost = width === 2 ? { face: props.face(move.tile), turn: 270 as const } : undefined;
    const mark = props.marks ? pointsMark(props.points(move)) : undefined;
    return { move, x, y: meldsY, width, height: 1, ghost, mark };
  });
}

/** The row with its totals. A lifted tile has a place at each end for a discard, and one under the row for each meld. */
export function rowScene(props: RowProps, layout: RowLayout): Scene<RowMove> {
  const { t, row, moves, marks, face } = props;
  const { frame, area, centre, toDiscard, spots } = layout;
  const { px } = frame;
  const tiles = row.map(({ tile }) => tile);
  const melds = meldPlaces(props, tiles, layout);
  const discards = moves
    .filter((move) => move.kind === 'discard')
    .map((move) => ({
      move,
      x: centre.x + (move.end === 'left' ? -toDiscard : toDiscard),
      y: centre.y,
      width: 1,
      height: 2,
      ghost: { face: face(move.tile) },
    }));

  /** A word is wider than a place, so at the edge it is set inward. */
  function discardLabel({ x, move }: Place<RowMove>): Label {
    const label = { x, y: centre.y + 1 + (TEXT_PX / 2 + 5) * px, text: kindName(t, move), look: 'faint' } as const;
    const [side, edge] = [Math.sign(x - area.x), area.width / 2 - 2 * px];
    if (Math.abs(x - area.x) + 32 * px < edge) return label;
    return { ...label, x: area.x + side * edge, anchor: side < 0 ? 'start' : 'end' };
  }
  const meldLabel = (place: Place<Meld>): Label => ({
    ...under(place, Math.max(0.5, 20 * px) + (TEXT_PX / 2 + 3) * px),
    text: marks ? props.working(place.move) : kindName(t, place.move),
  });
  const ties = melds.flatMap((place) => placesTaken(tiles, place.move).map((at) => ({ place, at })));
  const foot = (at: number): Point => under(spots[at], 1 + 4 * px);
  const taken = ties.map(({ at }) => at);
  const emptyRow: Label[] = row.length + moves.length === 0 ? [{ ...centre, text: t(m.rowStart), look: 'faint' }] : [];

  return {
    ...together(rowPart(props, layout, taken), props.shelf, {
      pieces: [],
      labels: [...emptyRow, ...discards.map(discardLabel), ...melds.map(meldLabel)],
    }),
    places: [...discards, ...melds],
    bounds: frame,
    backdrop: (
      <>
        <Tray box={{ ...centre, width: area.width, height: 2 + 10 * px }} />
        {ties.map(({ place, at }) => (
          <Tie key={`${place.x} ${at}`} from={under(place, -0.5)} to={foot(at)} px={px} />
        ))}
      </>
    ),
  };
}
