import { range } from '../../../core/util/lists.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { SEATS, sitsOut } from '../../../games/texas-42/state.ts';
import { NELLO, trumpsId } from '../../../games/texas-42/suits.ts';
import { m as labels } from '../../../games/texas-42/table.en.ts';
import { countStillOut } from '../../../games/texas-42/words.ts';
import type { Piece, Scene, Size, TableProps } from '../drawing.ts';
import { dominoFace } from '../shared/faces.ts';
import { NOTHING, offCentre, type Part, PITCH, TEXT_PX, together } from '../shared/frame.ts';
import { Outline } from '../shared/Marks.tsx';
import { shortNamed } from '../shared/names.ts';
import { biddingHeading, callPlaces } from './calls.ts';
import { FOOT_SCALE, type FortyTwoLayout, fortyTwoLayout } from './layout.ts';
import { inFrontOf, playPlaces, trickOnShow, trickPart } from './trick.ts';

type Props = TableProps<FortyTwoView, FortyTwoMove>;

/** Small tiles under a caption, along the bottom: on the left, in the middle or on the right. */
function atFoot(
  tiles: Omit<Piece, 'x' | 'y'>[],
  text: string,
  side: -1 | 0 | 1,
  { frame, footY }: FortyTwoLayout,
): Part {
  if (tiles.length === 0) return NOTHING;
  const step = PITCH * FOOT_SCALE;
  const edge = side * Math.min(frame.width / 2 - 4 * frame.px, 5);
  const x = edge - (side * tiles.length * step) / 2;
  const y = footY - FOOT_SCALE - (TEXT_PX / 2 + 1) * frame.px;
  return {
    pieces: tiles.map((tile, at) => ({
      ...tile,
      x: x + offCentre(at, tiles.length) * step,
      y: footY,
      scale: FOOT_SCALE,
    })),
    labels: [{ x: edge, y, text, look: 'faint', anchor: side < 0 ? 'start' : side > 0 ? 'end' : undefined }],
  };
}

function countPart({ view: { table }, names: { t } }: Props, layout: FortyTwoLayout): Part {
  const tiles = countStillOut(table).map((tile) => ({ id: `count ${tile.name}`, face: dominoFace(tile) }));
  if (table.trumps === null) return atFoot(tiles, t(labels.countTiles), 0, layout);
  return table.trumps === NELLO ? NOTHING : atFoot(tiles, t(labels.countStillOut), -1, layout);
}

function lastTrickPart(props: Props, layout: FortyTwoLayout): Part {
  const { names } = props;
  const { lastTrick } = props.view.table;
  if (!lastTrick || lastTrick === trickOnShow(props)) return NOTHING;
  const { plays, winner } = lastTrick;
  const tiles = plays.map(({ seat, tile }) => ({
    id: tile.name,
    face: dominoFace(tile),
    look: seat === winner.seat ? ('lit' as const) : undefined,
  }));
  return atFoot(tiles, names.t(labels.lastTrick({ name: shortNamed(names, winner.seat).name })), 1, layout);
}

export function fortyTwoScene(props: Props, room: Size): Scene<FortyTwoMove> {
  const { table, seat: viewer } = props.view;
  const { trumps } = table;
  const layout = fortyTwoLayout(room);
  const { frame, middle, headingY } = layout;
  const calls = callPlaces(props, middle);
  const heading = trumps === null ? biddingHeading(props) : labels.trumpsTitle({ trumps: trumpsId(trumps) });
  const playing = range(SEATS).filter((seat) => trumps !== null && !sitsOut(table, seat));
  return {
    ...together(countPart(props, layout), lastTrickPart(props, layout), trickPart(props, middle), {
      pieces: [],
      labels: [{ x: 0, y: headingY, text: props.names.t(heading), look: 'strong' }, ...calls.labels],
    }),
    places: [...calls.places, ...playPlaces(props, middle)],
    bounds: frame,
    backdrop: playing.map((seat) => (
      <Outline key={seat} box={{ ...inFrontOf(seat, viewer, middle), width: 1.9, height: 0.9 }} />
    )),
  };
}
