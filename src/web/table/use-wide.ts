import { useSyncExternalStore } from 'react';

const WIDE = matchMedia('(min-width: 1100px) and (min-height: 600px)');

function subscribe(listener: () => void): () => void {
  WIDE.addEventListener('change', listener);
  return () => WIDE.removeEventListener('change', listener);
}

/** Whether the window has room for a column beside the table. */
export const useIsWide = (): boolean => useSyncExternalStore(subscribe, () => WIDE.matches);
