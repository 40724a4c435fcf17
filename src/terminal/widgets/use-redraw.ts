import { useEffect, useReducer } from 'react';

/** For a component that shows something which changes outside React. */
export const useRedraw = (): (() => void) => useReducer((count: number) => count + 1, 0)[1];

/** Draws again after a while, unless something else does first. */
export function useRedrawAfter(milliseconds: number | null): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = milliseconds === null ? undefined : setTimeout(redraw, milliseconds + 1);
    return () => clearTimeout(timer);
  });
}
