import type { Message } from '../../../core/language/message.ts';
import { domino, isDouble } from '../../../core/tiles/domino.ts';
import { sum } from '../../../core/util/lists.ts';
import { shortened } from '../../../core/util/width.ts';
import type { TrainId, TrainMove, TrainState, TrainView } from '../../../games/mexican-train/state.ts';
import { carsOf, isMarked, roundTheTable, trainOf } from '../../../games/mexican-train/state.ts';
import { m as words } from '../../../games/mexican-train/words.en.ts';
import { ahead, DOWN, laidFrom, type Pose } from '../chain/geometry.ts';
import { pieceAt, placeAt, Vacancy } from '../chain/pieces.tsx';
import type { Label, Scene, Size, TableProps } from '../drawing.ts';
import { liftedMoves } from '../shared/moves.ts';
import { m } from './messages.en.ts';
import { stationFor, type Track } from './station.ts';
import { Marker, Tracks } from './Tracks.tsx';

export type TrainProps = TableProps<TrainView, TrainMove>;

type Car = readonly [near: number, far: number];

const NAME_LETTERS = 10;
/** In pixels: the room for the count of the tiles that are out of sight. */
const COUNT = 30;

const lengthOf = (cars: readonly Car[]): number => sum(cars.map(([near, far]) => (near === far ? 1 : 2)));

/** How many of a train's first tiles must go out of sight, for the rest and one more to fit. */
function carsHidden(cars: readonly Car[], length: number, count: number): number {
  if (lengthOf(cars) + 2 <= length) return 0;
  const hidden = cars.findIndex((_, index) => count + lengthOf(cars.slice(index)) + 2 <= length);
  return hidden < 0 ? Math.max(0, cars.length - 1) : hidden;
}

function noteOn(table: TrainState, id: TrainId): { note: Message; look: Label['look'] } | null {
  if (table.openDouble === id) return { note: words.coverNote, look: 'warning' };
  if (table.owed.includes(id)) return { note: words.waitsNote, look: 'faint' };
  return isMarked(table, id) ? { note: m.marked, look: 'faint' } : null;
}

function trainOn(
  track: Track,
  id: TrainId,
  { view: { table }, names, choice }: TrainProps,
  pixel: number,
): Omit<Scene<TrainMove>, 'bounds'> {
  const { t } = names;
  const { start, heading, length, name, marker } = track;
  const train = trainOf(table, id);
  const all = carsOf(train);
  const hidden = carsHidden(all, length, COUNT * pixel);
  const cars = all.slice(hidden);
  const poseAfter = (count: number, crosswise: boolean): Pose =>
    laidFrom(
      ahead(start, heading, (hidden > 0 ? COUNT * pixel : 0) + lengthOf(cars.slice(0, count))),
      heading,
      crosswise,
    );
  const pieces = cars.map(([near, far], index) =>
    pieceAt(poseAfter(index, near === far), domino(near, far), near, domino(near, far) === table.newest),
  );
  const places = liftedMoves(choice).flatMap((move) =>
    move.tile && move.train === id
      ? placeAt(poseAfter(cars.length, isDouble(move.tile)), move.tile, train.end, move)
      : [],
  );
  const vacancy = places.length === 0 ? poseAfter(cars.length, false) : null;

  const owner = id === 'mexican' ? t(words.mexican) : shortened(names.of(id), NAME_LETTERS);
  const labels: Label[] = [{ ...name, text: owner, anchor: 'start' }];
  const noted = noteOn(table, id);
  if (noted)
    labels.push({ x: marker.x + 12 * pixel, y: marker.y, text: t(noted.note), anchor: 'start', look: noted.look });
  if (vacancy) labels.push({ x: vacancy.x, y: vacancy.y, text: String(train.end), look: 'strong' });
  if (hidden > 0)
    labels.push({ ...ahead(start, heading, 14 * pixel), text: t(m.earlierTiles({ count: hidden })), look: 'faint' });
  const backdrop = (
    <g key={id}>
      {vacancy && <Vacancy pose={vacancy} urgent={table.openDouble === id} />}
      {isMarked(table, id) && <Marker at={marker} pixel={pixel} />}
    </g>
  );
  return { pieces, places, labels, backdrop };
}

/** A train that outgrows its track rolls back into the station, so that its end stays large enough to read. */
export function trainScene(props: TrainProps, room: Size): Scene<TrainMove> {
  const { view } = props;
  const { engine } = view.table;
  const ids = roundTheTable(view, view.seat);
  const station = stationFor(ids.length, room);
  const trains = ids.map((id, index) => trainOn(station.tracks[index], id, props, station.pixel));
  return {
    pieces: [
      pieceAt({ ...station.engine, turn: DOWN }, engine, engine.high, false),
      ...trains.flatMap(({ pieces }) => pieces),
    ],
    places: trains.flatMap(({ places }) => places),
    labels: trains.flatMap(({ labels }) => labels),
    bounds: station.bounds,
    backdrop: (
      <>
        <Tracks station={station} own={view.seat === null ? undefined : station.tracks.at(-1)} />
        {trains.map(({ backdrop }) => backdrop)}
      </>
    ),
  };
}
