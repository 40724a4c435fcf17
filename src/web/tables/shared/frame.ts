import { fitted, MARGIN } from '../../board/camera.ts';
import type { Box, Point, Scene, Size } from '../drawing.ts';

/** These lengths are in pixels, since words and fingers keep their size however large the tiles are. */
export const TEXT_PX = 18;
export const FINGER_PX = 46;
const LEAST_UNIT = 8;

/** From one tile of a row to the next. */
export const PITCH = 1.08;

/** The whole of the board's room, or a part of it, in halves of a tile. */
export interface Frame extends Box {
  /** The length of a pixel. */
  readonly px: number;
}

/** The pixels that a scene may fill. */
export const insideOf = ({ width, height }: Size): Size => ({ width: width - 2 * MARGIN, height: height - 2 * MARGIN });

/** All of `inside`, centred on the origin. As a scene's bounds, it has the board draw half a tile in `unit` pixels, or as near as the board goes. */
export function frameOf(inside: Size, unit: number): Frame {
  const largest = fitted({ x: 0, y: 0, width: 1, height: 1 }, inside).scale;
  const px = 1 / Math.max(LEAST_UNIT, Math.min(unit, largest));
  return { x: 0, y: 0, width: inside.width * px, height: inside.height * px, px };
}

/** How far from the middle the `index`th of `count` things lies, in steps. */
export const offCentre = (index: number, count: number): number => index - (count - 1) / 2;

export const under = ({ x, y }: Point, by: number): Point => ({ x, y: y + by });

/** Some of a scene. */
export type Part = Pick<Scene, 'pieces' | 'labels'>;

export const NOTHING: Part = { pieces: [], labels: [] };

export const together = (...parts: readonly Part[]): Part => ({
  pieces: parts.flatMap(({ pieces }) => pieces),
  labels: parts.flatMap(({ labels }) => labels),
});
