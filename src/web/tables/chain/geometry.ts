// How one domino is laid against another. A heading is the `turn` of a tile whose second half points that way.
import type { Box, Point } from '../drawing.ts';

export const [DOWN, LEFT, UP, RIGHT] = [0, 90, 180, 270];

/** Where a tile lies. */
export interface Pose extends Point {
  readonly turn: number;
}

/** An open end: the middle of a tile's free half, or of a double that lies crosswise. */
export interface Tip extends Point {
  readonly heading: number;
  readonly isDouble: boolean;
}

/** A tile that has been given its place, and the end that it leaves. */
export interface Laid extends Pose {
  readonly tip: Tip;
}

export const turned = (heading: number, by: number): number => (heading + by + 360) % 360;

// Rounding keeps right angles exact, so that tiles which only touch never overlap by a hair.
const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

export function ahead({ x, y }: Point, heading: number, distance: number): Point {
  const angle = (heading * Math.PI) / 180;
  return { x: x - distance * rounded(Math.sin(angle)), y: y + distance * rounded(Math.cos(angle)) };
}

/** How far `point` lies beyond `from`, along a heading. */
export function progress(from: Point, point: Point, heading: number): number {
  const unit = ahead({ x: 0, y: 0 }, heading, 1);
  return (point.x - from.x) * unit.x + (point.y - from.y) * unit.y;
}

/** A tile whose near edge has its middle at `edge`. A double lies crosswise. */
export function laidFrom(edge: Point, heading: number, isDouble = false): Laid {
  const tip = { ...ahead(edge, heading, isDouble ? 0.5 : 1.5), heading, isDouble };
  return { ...ahead(edge, heading, isDouble ? 0.5 : 1), turn: isDouble ? turned(heading, 90) : heading, tip };
}

export const straightOn = (tip: Tip, isDouble: boolean): Laid =>
  laidFrom(ahead(tip, tip.heading, 0.5), tip.heading, isDouble);

/** At a right angle, against the side of the free half, or the end of a double. */
export const offTheSide = (tip: Tip, heading: number): Laid =>
  laidFrom(ahead(tip, heading, tip.isDouble ? 1 : 0.5), heading);

/** At a right angle, across the end of the free half. */
export const acrossTheEnd = (tip: Tip, heading: number): Laid =>
  laidFrom(ahead(ahead(tip, tip.heading, 1), heading, -0.5), heading);

export function cornersOf(pose: Pose): Point[] {
  const corner = (along: number, across: number): Point => ahead(ahead(pose, pose.turn, along), pose.turn + 90, across);
  return [corner(-1, -0.5), corner(-1, 0.5), corner(1, 0.5), corner(1, -0.5)];
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** The widest gap between two tiles along a side of either. It is 0 if they touch, and less if they overlap. */
export function gapBetween(a: Pose, b: Pose): number {
  const reach = ({ turn }: Pose, axis: number): number => {
    const { x, y } = ahead({ x: 0, y: 0 }, turn - axis, 1);
    return Math.abs(y) + Math.abs(x) / 2;
  };
  const axes = [a.turn, a.turn + 90, b.turn, b.turn + 90];
  return Math.max(...axes.map((axis) => Math.abs(progress(a, b, axis)) - reach(a, axis) - reach(b, axis)));
}
