import { type Key as InkKey, useInput } from 'ink';
import {
  createContext,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { type Key, keyNames } from './keys.ts';

type Handler = (key: Key) => void;

const Listener = createContext<{ current: Handler | null }>({ current: null });

/** Whether the screen around a component is the one on show. */
export const OnShow = createContext(true);

interface Props {
  /** Sees each key as it arrives, and returns true to keep it from the screen. */
  readonly intercept: (name: string) => boolean;
  /** Sees each key in its turn, and returns true to keep it from the screen. */
  readonly common: (name: string) => boolean;
  readonly children: ReactNode;
}

/** Hands out one key for each render, so that however fast they come, each meets the state that the last one left. */
export function KeyQueue({ intercept, common, children }: Props): ReactNode {
  const listener = useRef<Handler | null>(null);
  const queue = useRef<Key[]>([]);
  const rendering = useRef(false);
  const [handled, setHandled] = useState(0);

  const handleNext = useCallback(() => {
    const key = queue.current.shift();
    rendering.current = key !== undefined;
    if (!key) return;
    if (!common(key.name)) listener.current?.(key);
    setHandled((count) => count + 1);
  }, [common]);

  const onInput = useCallback(
    (input: string, key: InkKey) => {
      const at = performance.now();
      for (const name of keyNames(input, key)) if (!intercept(name)) queue.current.push({ name, at });
      if (!rendering.current) handleNext();
    },
    [intercept, handleNext],
  );
  useInput(onInput);

  useEffect(() => {
    if (handled === 0) return;
    const next = setImmediate(handleNext);
    return () => clearImmediate(next);
  }, [handled, handleNext]);

  return <Listener value={listener}>{children}</Listener>;
}

/** Gives a screen the keys while it is on show. */
export function useKeys(handler: Handler): void {
  const listener = useContext(Listener);
  const onShow = useContext(OnShow);
  useLayoutEffect(() => {
    if (!onShow) return;
    listener.current = handler;
    return () => {
      listener.current = null;
    };
  });
}
