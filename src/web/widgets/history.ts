// The browser's history holds the page's routes and, while any sheet is open, one entry more for Back to take away.
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

interface Entry {
  readonly isSheet?: boolean;
  /** Whether the entry before this one is the page's own. */
  readonly hasPrevious?: boolean;
}

const closers: (() => void)[] = [];
const listeners = new Set<() => void>();
/** Going back takes a while, and other changes wait here until it is done. Null unless it is under way. */
let waiting: (() => void)[] | null = null;

const entry = (): Entry => history.state ?? {};

function inTurn(change: () => void): void {
  if (waiting) waiting.push(change);
  else change();
}

function stepBack(steps: number): void {
  waiting = [];
  history.go(-steps);
}

function fitSheets(): void {
  if (closers.length > 0 && !entry().isSheet) history.pushState({ ...entry(), isSheet: true }, '');
  else if (closers.length === 0 && entry().isSheet) stepBack(1);
}

/** Later, so that a sheet which gives way to another, or to a route, hands its entry on. */
const fitSheetsSoon = (): void => void setTimeout(() => inTurn(fitSheets));

function announce(): void {
  for (const listener of [...listeners]) listener();
}

addEventListener('popstate', () => {
  const changes = waiting;
  waiting = null;
  if (changes) changes.forEach(inTurn);
  else closers.at(-1)?.();
  announce();
  fitSheetsSoon();
});
// A reload closes every sheet.
fitSheetsSoon();

/** Makes Back call `close`, for as long as the component is there. */
export function useBack(close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    const closer = (): void => onBack();
    closers.push(closer);
    fitSheetsSoon();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      fitSheetsSoon();
    };
  }, []);
}

/** Goes to a fragment, such as `#/history`. */
export function goTo(hash: string): void {
  inTurn(() => {
    if (hash === location.hash) return;
    history[entry().isSheet ? 'replaceState' : 'pushState']({ hasPrevious: true }, '', hash);
    announce();
  });
}

/** Goes to a fragment, in place of the present one. */
export function redirectTo(hash: string): void {
  inTurn(() => {
    if (entry().isSheet) {
      stepBack(1);
      return redirectTo(hash);
    }
    history.replaceState(entry(), '', hash);
    announce();
  });
}

/** Does what Back does, unless that would leave the page: then it goes to `parent`. */
export function goBack(parent: string): void {
  inTurn(() => (entry().hasPrevious ? stepBack(entry().isSheet ? 2 : 1) : redirectTo(parent)));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useHash = (): string => useSyncExternalStore(subscribe, () => location.hash);
