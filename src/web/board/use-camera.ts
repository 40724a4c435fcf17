import type { RefObject } from 'react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Box, Point, Size } from '../tables/drawing.ts';
import type { Camera } from './camera.ts';
import { confined, fitted, moved } from './camera.ts';

interface Viewing {
  readonly camera: Camera;
  /** Whether the player has zoomed in. */
  readonly isZoomed: boolean;
  zoomIn(): void;
  showAll(): void;
}

const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

const spanOf = ([a, b]: readonly Point[]): number => (b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1);

/** Shows the whole scene, until a pinch or the wheel zooms in. A drag then pans. */
export function useCamera(board: RefObject<HTMLElement | null>, bounds: Box, room: Size, isFixed: boolean): Viewing {
  const [chosen, setChosen] = useState<Camera | null>(null);
  const whole = fitted(bounds, room);
  const cameraFor = (wanted: Camera | null): Camera => (wanted ? confined(wanted, bounds, room) : whole);
  const move = (from: Point, to: Point, factor: number): void =>
    setChosen((old) => {
      const next = moved(cameraFor(old), room, from, to, factor);
      return next.scale > whole.scale ? next : null;
    });
  const onGesture = useEffectEvent(move);

  useEffect(() => {
    const element = board.current;
    if (!element || isFixed) return;
    const listening = new AbortController();
    const { signal } = listening;
    const fingers = new Map<number, Point>();
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const press = (event: PointerEvent): void => {
      if (!(event.target as Element).closest('button')) fingers.set(event.pointerId, pointOf(event));
    };
    const drag = (event: PointerEvent): void => {
      if (!fingers.has(event.pointerId)) return;
      const before = [...fingers.values()];
      const after = [...fingers.set(event.pointerId, pointOf(event)).values()];
      onGesture(middleOf(before), middleOf(after), spanOf(after) / spanOf(before));
    };
    const release = ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId);
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      // A pinch on a touchpad comes as the wheel with Control, in much smaller steps.
      onGesture(pointOf(event), pointOf(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)));
    };
    element.addEventListener('pointerdown', press, { signal });
    element.addEventListener('wheel', wheel, { signal, passive: false });
    window.addEventListener('pointermove', drag, { signal });
    window.addEventListener('pointerup', release, { signal });
    window.addEventListener('pointercancel', release, { signal });
    return () => listening.abort();
  }, [board, isFixed]);

  const camera = cameraFor(chosen);
  const middle = { x: room.width / 2, y: room.height / 2 };
  return {
    camera,
    isZoomed: camera.scale > whole.scale,
    zoomIn: () => move(middle, middle, 2),
    showAll: () => setChosen(null),
  };
}
