import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { Move } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Box, Place, Point, Scene, Size } from '../tables/drawing.ts';
import { onBoard, SMALLEST_TARGET, targetsFor } from './camera.ts';
import { m } from './messages.en.ts';
import { Pieces } from './Pieces.tsx';
import { HALF, Tile } from './Tile.tsx';
import { useCamera } from './use-camera.ts';
import './board.css';

/** Below this many pixels to a half, pips are hard to count, and the board offers to zoom. */
const SMALL_SCALE = 19;

/** What makes places into buttons. */
export interface Placing {
  /** In notation: the move that Enter would make, or that a dragged tile is over. */
  readonly pointedAt: string | null;
  labelOf(move: Move): string;
  notationOf(move: Move): string;
  play(move: Move): void;
}

interface Props {
  readonly scene: Scene;
  /** Its size in pixels. */
  readonly room: Size;
  readonly t: Language;
  /** The table in words, for someone who cannot see it. */
  readonly description: string;
  /** A picture in a page that scrolls takes no gestures. */
  readonly isFixed?: boolean;
  readonly placing?: Placing;
  /** Where in the window a new piece comes from. */
  originOf?(id: string): Point | null;
}

interface PlaceProps {
  readonly place: Place;
  readonly target: Box;
  readonly scale: number;
  readonly placing?: Placing;
}

function PlaceButton({ place: { move, ghost, mark }, target, scale, placing }: PlaceProps): ReactNode {
  const { x, y, width, height } = target;
  return (
    <button
      type="button"
      className="place"
      style={{ left: x - width / 2, top: y - height / 2, width, height }}
      disabled={!placing}
      aria-hidden={!placing}
      aria-label={placing?.labelOf(move)}
      aria-current={placing && placing.pointedAt === placing.notationOf(move)}
      data-move={placing?.notationOf(move)}
      onClick={() => placing?.play(move)}
    >
      {ghost && <Tile {...ghost} size={scale} />}
      {mark && <span className="mark">{mark}</span>}
    </button>
  );
}

/** Any game's scene: fitted to its room, zoomed and panned, with a button at each place. */
export function Board({ scene, room, t, description, isFixed = false, placing, originOf }: Props): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const { camera, isZoomed, zoomIn, showAll } = useCamera(board, scene.bounds, room, isFixed);
  const zero = onBoard({ x: 0, y: 0 }, camera, room);
  const offersZoom = !isFixed && (isZoomed || camera.scale < SMALL_SCALE);
  const side = SMALLEST_TARGET;
  const zoomButton: Box = { x: room.width - side / 2, y: room.height - side / 2, width: side, height: side };
  const targets = targetsFor(scene.places, camera, room, offersZoom ? [zoomButton] : []);

  function originInScene(id: string): Point | null {
    const origin = originOf?.(id);
    const corner = origin && board.current?.getBoundingClientRect();
    if (!origin || !corner) return null;
    return { x: (origin.x - corner.x - zero.x) / camera.scale, y: (origin.y - corner.y - zero.y) / camera.scale };
  }

  return (
    <div ref={board} className="board" data-zoomed={isZoomed} data-fixed={isFixed} style={room}>
      <div role="img" aria-label={description}>
        <svg aria-hidden="true" {...room}>
          <g
            className="camera"
            style={{ transform: `translate(${zero.x}px, ${zero.y}px) scale(${camera.scale / HALF})` }}
          >
            <g transform={`scale(${HALF})`}>{scene.backdrop}</g>
            <Pieces pieces={scene.pieces} originOf={originInScene} />
          </g>
        </svg>
        {scene.labels.map((label, index) => {
          const { x: left, y: top } = onBoard(label, camera, room);
          const { text, anchor, look } = label;
          return (
            <span key={index} className="board-label" data-anchor={anchor} data-look={look} style={{ left, top }}>
              {text}
            </span>
          );
        })}
      </div>
      {scene.places.map((place, index) => (
        <PlaceButton
          key={`${placing?.notationOf(place.move)} ${index}`}
          {...{ place, placing }}
          target={targets[index]}
          scale={camera.scale}
        />
      ))}
      {offersZoom && (
        <button
          type="button"
          className="zoom"
          aria-label={t(isZoomed ? m.showAll : m.zoomIn)}
          onClick={isZoomed ? showAll : zoomIn}
        >
          <svg aria-hidden="true" viewBox="0 0 24 24">
            <circle cx="10.5" cy="10.5" r="6.5" />
            <path d={`M15.5 15.5L21 21M7.5 10.5h6${isZoomed ? '' : 'M10.5 7.5v6'}`} />
          </svg>
        </button>
      )}
    </div>
  );
}
