// Where a scene lies on the board, and where its places go so that each can be tapped.
import { clamp } from '../../core/util/lists.ts';
import type { Box, Point, Size } from '../tables/drawing.ts';

/** The scene's point that is in the middle of the board, and the pixels to a half. */
export interface Camera extends Point {
  readonly scale: number;
}

export const SMALLEST_TARGET = 40;
const CLOSEST_SCALE = 72;
export const MARGIN = 4;

/** The whole scene, though a few tiles are not blown up to fill the board. */
export function fitted(bounds: Box, room: Size): Camera {
  const largest = clamp(Math.min(room.width, room.height) / 6, 44, 84);
  const [across, down] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  const scale = clamp(Math.min(across / bounds.width, down / bounds.height), 1, largest);
  return { x: bounds.x, y: bounds.y, scale };
}

/** The nearest camera that is no further out than the whole scene, and does not look past its edges. */
export function confined(camera: Camera, bounds: Box, room: Size): Camera {
  const whole = fitted(bounds, room).scale;
  const scale = clamp(camera.scale, whole, Math.max(whole, CLOSEST_SCALE));
  const within = (at: number, middle: number, length: number, pixels: number): number => {
    const slack = Math.max(0, length - (pixels - 2 * MARGIN) / scale) / 2;
    return clamp(at, middle - slack, middle + slack);
  };
  return {
    x: within(camera.x, bounds.x, bounds.width, room.width),
    y: within(camera.y, bounds.y, bounds.height, room.height),
    scale,
  };
}

/** Zooms by a factor, and carries what lay at one point of the board to another. */
export function moved(camera: Camera, room: Size, from: Point, to: Point, factor: number): Camera {
  const scale = Math.min(camera.scale * factor, Math.max(camera.scale, CLOSEST_SCALE));
  return {
    x: camera.x + (from.x - room.width / 2) / camera.scale - (to.x - room.width / 2) / scale,
    y: camera.y + (from.y - room.height / 2) / camera.scale - (to.y - room.height / 2) / scale,
    scale,
  };
}

export const onBoard = ({ x, y }: Point, camera: Camera, room: Size): Point => ({
  x: room.width / 2 + (x - camera.x) * camera.scale,
  y: room.height / 2 + (y - camera.y) * camera.scale,
});

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;

const inside = (box: Box, room: Size): Box => ({
  ...box,
  x: clamp(box.x, box.width / 2, room.width - box.width / 2),
  y: clamp(box.y, box.height / 2, room.height - box.height / 2),
});

/** The nearest spot that is free. If a box must move, that is against the sides of those in its way. */
function clearOf(taken: readonly Box[], box: Box, room: Size): Box {
  if (!taken.some((other) => overlap(box, other))) return box;
  const xs = taken.flatMap(({ x, width }) => [-1, 1].map((side) => x + (side * (width + box.width)) / 2));
  const ys = taken.flatMap(({ y, height }) => [-1, 1].map((side) => y + (side * (height + box.height)) / 2));
  const distance = ({ x, y }: Point): number => Math.hypot(x - box.x, y - box.y);
  const spots = [box.x, ...xs].flatMap((x) => [box.y, ...ys].map((y) => inside({ ...box, x, y }, room)));
  return (
    spots.sort((a, b) => distance(a) - distance(b)).find((spot) => !taken.some((other) => overlap(spot, other))) ?? box
  );
}

/**
 * The places in pixels: large enough for a finger, clear of each other and of what is `reserved`, and all on the board. One
 * that has been panned out of sight waits at the edge.
 */
export function targetsFor(places: readonly Box[], camera: Camera, room: Size, reserved: readonly Box[] = []): Box[] {
  const taken = [...reserved];
  for (const place of places) {
    const width = clamp(place.width * camera.scale, SMALLEST_TARGET, room.width);
    const height = clamp(place.height * camera.scale, SMALLEST_TARGET, room.height);
    taken.push(clearOf(taken, inside({ ...onBoard(place, camera, room), width, height }, room), room));
  }
  return taken.slice(reserved.length);
}
