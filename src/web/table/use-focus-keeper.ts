import { type RefObject, useEffect, useRef } from 'react';

/**
 * A button goes when its move is made, and a screen reader would be thrown to the top of the page. So a lost focus
 * goes to the element of this ref.
 */
export function useFocusKeeper(): RefObject<HTMLDivElement | null> {
  const keeper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) keeper.current?.focus({ preventScroll: true });
  });
  return keeper;
}
