// The engine, and a track for each train. Words keep their size on the screen, so room for them is reckoned in pixels.
import { clamp, times } from '../../../core/util/lists.ts';
import { LEFT, RIGHT } from '../chain/geometry.ts';
import type { Box, Point, Size } from '../drawing.ts';

export interface Track extends Box {
  /** Where the first tile begins, which way the train runs, and how far it may. */
  readonly start: Point;
  readonly heading: number;
  readonly length: number;
  /** Where the owner's name begins, and the middle of the marker, after which its note begins. */
  readonly name: Point;
  readonly marker: Point;
}

export interface Station {
  readonly engine: Point;
  readonly tracks: readonly Track[];
  readonly bounds: Box;
  /** The length of one pixel. */
  readonly pixel: number;
}

/** In pixels: a line of words, the column for a name, the room for a marker with its note, and the gap round things. */
const [LINE, NAME, MARKER, GAP] = [16, 92, 64, 4];
/** In pixels: a track as long as this has its words at its start, and a shorter one has them above. */
const LONG_TRACK = 420;
/** In pixels to a half: below this, twelve pips are hard to count. */
const LEGIBLE = 19;
/** In halves: the engine, and a track that shows two tiles, the count of those before, and the place for the next. */
const [ENGINE, SHORTEST_TRACK] = [1.4, 7.6];

/** The trains leave from one side of the engine, or from both. */
function arranged(trains: number, room: Size, sides: 1 | 2): Station {
  const rows = Math.ceil(trains / sides);
  const isLong = room.width / sides >= LONG_TRACK;
  const above = isLong ? 0 : LINE;
  const scale = clamp(
    Math.min((room.height / rows - above - 2 * GAP) / 2, room.width / (sides * SHORTEST_TRACK + ENGINE)),
    4,
    clamp(room.width / 28, 25, 40),
  );
  const pixel = 1 / scale;
  const [line, gap] = [above * pixel, GAP * pixel];
  const width = (room.width * pixel - ENGINE) / sides;
  const pitch = clamp((room.height * pixel) / rows, 2 + line + gap, 2.5 + line + gap);
  const onTheLeft = sides === 2 ? trains - rows : 0;

  function track(index: number): Track {
    const [way, row, count] = index < onTheLeft ? [-1, index, onTheLeft] : [1, index - onTheLeft, rows];
    const [x, y, height] = [(way * (ENGINE + width)) / 2, (row - (count - 1) / 2) * pitch, pitch - gap];
    const [left, top] = [x - width / 2 + 2 * gap, y - height / 2];
    const words = isLong ? NAME * pixel : 0;
    const column = way > 0 ? left : x + width / 2 - words;
    return {
      ...{ x, y, width, height, heading: way > 0 ? RIGHT : LEFT, length: width - words - 2 * gap },
      start: { x: way * (ENGINE / 2 + words + gap), y: y + line / 2 },
      name: isLong ? { x: column, y: y - 9 * pixel } : { x: left, y: top + 10 * pixel },
      marker: isLong
        ? { x: column + 9 * pixel, y: y + 9 * pixel }
        : { x: x + width / 2 - (MARKER - 4) * pixel, y: top + 10 * pixel },
    };
  }

  const bounds = { x: sides === 1 ? width / 2 : 0, y: 0, width: room.width * pixel, height: rows * pitch };
  return { engine: { x: 0, y: 0 }, tracks: times(trains, track), bounds, pixel };
}

export function stationFor(trains: number, room: Size): Station {
  const [oneSided, twoSided] = [arranged(trains, room, 1), arranged(trains, room, 2)];
  return oneSided.pixel <= Math.max(1 / LEGIBLE, twoSided.pixel) ? oneSided : twoSided;
}
