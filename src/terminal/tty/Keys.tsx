import { createContext, type ReactNode, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { KeyQueue, Listener } from './key-queue.ts';

const Queue = createContext<KeyQueue | null>(null);

/** Whether the screen around a component is the one on show. */
export const OnShow = createContext(true);

/** Whether more keys are waiting, so that a frame would be out of date before it was seen. */
export const InBurst = createContext(false);

/** Whether the last key did nothing. */
export const KeyIgnored = createContext(false);

/** Even a long burst shows its progress this often. */
const LONGEST_WITHOUT_A_FRAME_MS = 200;
const IGNORED_NOTICE_MS = 2500;
const AT_REST = { inBurst: false, ignored: false };

/** Hands out one key for each render, so that however fast they come, each meets the state that the last one left. */
export function Keys({
  queue,
  onError,
  children,
}: {
  readonly queue: KeyQueue;
  onError(error: unknown): void;
  readonly children: ReactNode;
}): ReactNode {
  const [turn, setTurn] = useState(AT_REST);
  const drawnAt = useRef(0);

  useLayoutEffect(() => {
    if (!turn.inBurst) drawnAt.current = Number.POSITIVE_INFINITY;
    let next: NodeJS.Immediate | undefined;
    function handle(): void {
      const now = performance.now();
      drawnAt.current = Math.min(drawnAt.current, now);
      clearTimeout(calming);
      let ignored = false;
      const goOn = (): void =>
        setTurn({ inBurst: !queue.isEmpty && now - drawnAt.current < LONGEST_WITHOUT_A_FRAME_MS, ignored });
      try {
        const handling = queue.handleNext(() => {
          ignored = true;
        });
        if (handling instanceof Promise) handling.then(goOn, onError);
        else goOn();
      } catch (error) {
        onError(error);
      }
    }
    queue.wake = () => {
      next ??= setImmediate(handle);
    };
    if (!queue.isEmpty) queue.wake();
    const calming = turn.ignored ? setTimeout(setTurn, IGNORED_NOTICE_MS, AT_REST) : undefined;
    return () => {
      queue.wake = () => {};
      clearImmediate(next);
      clearTimeout(calming);
    };
  }, [queue, turn, onError]);

  return (
    <Queue value={queue}>
      <InBurst value={turn.inBurst}>
        <KeyIgnored value={turn.ignored}>{children}</KeyIgnored>
      </InBurst>
    </Queue>
  );
}

/** Gives a screen the keys while it is on show. */
export function useKeys(onKey: Listener['onKey'], field?: Omit<Listener, 'onKey'>): void {
  const queue = useContext(Queue);
  const onShow = useContext(OnShow);
  useLayoutEffect(() => {
    if (!queue || !onShow) return;
    queue.listener = { onKey, ...field };
    return () => {
      queue.listener = null;
    };
  });
}

/** Whether what a component draws would be seen. If not, it may save itself the work. */
export function useIsSeen(): boolean {
  const [onShow, inBurst] = [useContext(OnShow), useContext(InBurst)];
  return onShow && !inBurst;
}
