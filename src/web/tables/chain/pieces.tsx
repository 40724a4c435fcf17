import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/game.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import type { Piece, Place } from '../drawing.ts';
import { dominoFace } from '../shared/faces.ts';
import { boxAround, cornersOf, type Pose } from './geometry.ts';

/** `near` is the half that meets the tile before. */
export function pieceAt({ x, y, turn }: Pose, tile: Domino, near: number, isLast: boolean): Piece {
  return { id: tile.name, face: dominoFace(tile, near), x, y, turn, look: isLast ? 'last' : undefined };
}

export function placeAt<M extends Move>(pose: Pose, tile: Domino, near: number, move: M): Place<M> {
  return { ...boxAround(cornersOf(pose)), move, ghost: { face: dominoFace(tile, near), turn: pose.turn } };
}

/** The outline of a tile that is yet to come. An `urgent` one must be filled before anything else is played. */
export function Vacancy({ pose: { x, y, turn }, urgent }: { pose: Pose; urgent?: boolean }): ReactNode {
  return (
    <rect
      transform={`translate(${x} ${y}) rotate(${turn})`}
      {...{ x: -0.42, y: -0.92, width: 0.84, height: 1.84, rx: 0.14 }}
      fill="none"
      stroke={urgent ? 'var(--warning)' : 'var(--felt-line)'}
      strokeWidth={0.06}
      strokeDasharray="0.18 0.13"
    />
  );
}
