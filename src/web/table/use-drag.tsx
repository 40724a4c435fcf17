import { type PointerEvent as Grab, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Tile } from '../board/Tile.tsx';
import type { HandTile, Point } from '../tables/drawing.ts';

/** In pixels. A dragged tile rides above a finger, and lands on a place that is within reach of it. */
const DRAG = { half: 32, begins: 10, aboveFinger: 52, reach: 44 };

interface Drag {
  readonly tile: HandTile;
  /** The notation of the place that it is over. */
  readonly over: string | null;
  readonly isDropped?: boolean;
}

interface Dragging {
  readonly drag: Drag | null;
  /** The tile in the air. */
  readonly ghost: ReactNode;
  grab(event: Grab, tile: HandTile): void;
}

function placeNear({ x, y }: Point): HTMLElement | undefined {
  const places = [...document.querySelectorAll<HTMLElement>('.place[data-move]')].map((place) => {
    const { left, right, top, bottom } = place.getBoundingClientRect();
    return { place, gap: Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) };
  });
  return places.filter(({ gap }) => gap <= DRAG.reach).sort((a, b) => a.gap - b.gap)[0]?.place;
}

/** A drag is a tap on the tile and then one on a place. The dropped tile stays in the air while its move `isPending`. */
export function useDrag(lift: (slot: number) => void, isPending: boolean): Dragging {
  const [latest, setDrag] = useState<Drag | null>(null);
  const element = useRef<HTMLDivElement>(null);
  const listening = useRef<AbortController>(null);
  useEffect(() => () => listening.current?.abort(), []);
  if (latest?.isDropped && !isPending) setDrag(null);

  function grab(start: Grab, tile: HandTile): void {
    const { slot } = tile;
    if (!start.isPrimary || start.button !== 0 || slot === null || isPending) return;
    listening.current?.abort();
    listening.current = new AbortController();
    const { signal } = listening.current;
    let [hasBegun, place]: [boolean, HTMLElement?] = [false];

    function move({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
      const isFar = Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG.begins;
      if (pointerId !== start.pointerId || slot === null || !(hasBegun || isFar)) return;
      if (!hasBegun)
        flushSync(() => {
          lift(slot);
          setDrag({ tile, over: null });
        });
      hasBegun = true;
      const at = { x: clientX, y: clientY - (pointerType === 'touch' ? DRAG.aboveFinger : 0) };
      // Following the finger draws nothing else again.
      element.current?.style.setProperty('transform', `translate(${at.x}px, ${at.y}px)`);
      const near = placeNear(at);
      if (near !== place) setDrag({ tile, over: near?.dataset.move ?? null });
      place = near;
    }
    function release({ pointerId, type }: PointerEvent): void {
      if (pointerId !== start.pointerId) return;
      listening.current?.abort();
      const target = type === 'pointerup' ? place : undefined;
      flushSync(() => {
        target?.click();
        setDrag(target ? { tile, over: null, isDropped: true } : null);
      });
    }
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', release, { signal });
  }

  const ghost = latest && (
    <div ref={element} className="dragged-tile" data-tile={latest.tile.id}>
      <Tile face={latest.tile.face} size={DRAG.half} />
    </div>
  );
  return { drag: latest, ghost, grab };
}
