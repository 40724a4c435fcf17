import { useLayoutEffect, useReducer } from 'react';

interface Source {
  /** Returns a function that stops the listening. */
  subscribe(listener: () => void): () => void;
}

/** Draws again whenever something that changes outside React says that it has. */
export function useRedrawOn(source: Source | null): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => source?.subscribe(() => redraw()), [source]);
}

/** Draws again after a while, unless something else does first. */
export function useRedrawAfter(milliseconds: number | null): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = milliseconds === null ? undefined : setTimeout(redraw, milliseconds + 1);
    return () => clearTimeout(timer);
  });
}
