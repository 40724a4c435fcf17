import type { Point } from '../drawing.ts';
import { acrossTheEnd, type Laid, offTheSide, progress, straightOn, type Tip, turned } from './geometry.ts';

/** The ground that one arm has to itself. It crosses it in rows, each one further `aside` than the last. */
export interface Course {
  /** Distances are measured from here. */
  readonly origin: Point;
  /** The heading of the first row. */
  readonly out: number;
  readonly aside: number;
  /** A row ends once it has got this far out, or this near on its way back. */
  readonly far: number;
  readonly near: number;
  /** For an arm that sets off aside: how far it goes before its first row. */
  readonly stem?: number;
}

/** The end of an arm, and whether its row runs outwards. Between two rows, that is the row to come. */
export interface Head {
  readonly tip: Tip;
  readonly isOutward: boolean;
}

/** Where an arm's next tile lies. A double never takes a corner, so that it is always crosswise to the tile before. */
export function nextOn(course: Course, { tip, isOutward }: Head, isDouble: boolean): Laid & Head {
  const { origin, out, aside, far, near, stem = 0 } = course;
  const straight = { ...straightOn(tip, isDouble), isOutward };
  if (isDouble) return straight;
  if (tip.heading === aside) {
    if (progress(origin, tip, aside) < stem) return straight;
    return { ...(tip.isDouble ? offTheSide : acrossTheEnd)(tip, isOutward ? out : turned(out, 180)), isOutward };
  }
  const reached = progress(origin, tip, out);
  const endsRow = isOutward ? reached >= far : reached <= near;
  return endsRow ? { ...offTheSide(tip, aside), isOutward: !isOutward } : straight;
}
