// The ways in which a tile can be laid on an end, where tiles may lie aslant.

import {
  acrossTheEnd,
  ahead,
  type Laid,
  laidFrom,
  offTheSide,
  straightOn,
  type Tip,
  turned,
} from '../chain/geometry.ts';
import type { Point } from '../drawing.ts';

const SIDES = [-1, 1];
const SLANT = 45;

/** The point that is so far ahead of a tip, and so far to its right. */
const beside = (tip: Tip, forward: number, right: number): Point =>
  ahead(ahead(tip, tip.heading, forward), tip.heading + 90, right);

/** A tile aslant, whose near edge has the end that is on the `side` of the slant at `hinge`. */
function hingedAt(hinge: Point, heading: number, side: number): Laid {
  const slanted = turned(heading, side * SLANT);
  return laidFrom(ahead(hinge, slanted + 90, -side / 2), slanted);
}

/** The middle toe, and one splayed to each side, which touches it and the double's corner. */
export function toesOf(double: Tip): Laid[] {
  const splayed = (side: number): Laid => {
    const heading = turned(double.heading, side * SLANT);
    return laidFrom(ahead(beside(double, 1, side / 2), heading + 90, side / 2), heading);
  };
  return [straightOn(double, false), ...SIDES.map(splayed)];
}

/** Straight on comes first. */
export function waysFrom(tip: Tip, isDouble: boolean): Laid[] {
  const bends = SIDES.flatMap((side) => {
    const corner = beside(tip, 0.5, side / 2);
    const square = turned(tip.heading, side * 90);
    return isDouble
      ? [laidFrom(corner, turned(tip.heading, side * SLANT), true), laidFrom(corner, square, true)]
      : [hingedAt(corner, tip.heading, side), offTheSide(tip, square), acrossTheEnd(tip, square)];
  });
  return [straightOn(tip, isDouble), ...bends];
}

/** Every heading, at a distance from an end that is hemmed in. */
export function waysApart(tip: Tip, isDouble: boolean, distance: number): Laid[] {
  return Array.from({ length: 360 / SLANT }, (_, step) => step * SLANT).flatMap((bearing) =>
    [0, -SLANT, SLANT].map((bend) => laidFrom(ahead(tip, bearing, distance), turned(bearing, bend), isDouble)),
  );
}
