import { type MouseEvent, type RefObject, useEffect, useRef } from 'react';

interface FocusKeeper {
  readonly ref: RefObject<HTMLDivElement | null>;
  take(): void;
  /** Keeps the focus from a button that is being tapped, which the next Enter would otherwise press again. */
  withhold(event: MouseEvent): void;
}

/** An element that holds the focus when nothing else does. A button goes when its move is made, and would drop it. */
export function useFocusKeeper(): FocusKeeper {
  const ref = useRef<HTMLDivElement>(null);
  const take = (): void => ref.current?.focus({ preventScroll: true });
  useEffect(() => {
    if (document.activeElement === document.body) take();
  });
  function withhold(event: MouseEvent): void {
    // The text of a summary can still be selected.
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    take();
  }
  return { ref, take, withhold };
}
