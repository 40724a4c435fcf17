import { useContext, useLayoutEffect, useReducer, useState } from 'react';
import { attempt } from '../../core/util/errors.ts';
import type { Scan } from '../../node/store/saved-matches.ts';
import { alarm } from '../drawing/palette.ts';
import { progressBar } from '../drawing/picture.ts';
import { OnShow } from '../tty/Keys.tsx';

interface Saved<T> {
  readonly found?: T;
  /** Until something is found: how far the reading has got, or why it failed. */
  readonly status: string;
}

/** Reads the data folder each time that the screen comes on show, and when asked to, without holding up the keys. */
export function useSaved<T>(read: () => Scan<T>): Saved<T> & { reread(): void } {
  const [readings, reread] = useReducer((count: number) => count + 1, 1);
  const onShow = useContext(OnShow);
  const [saved, setSaved] = useState<Saved<T>>({ status: 'Reading the saved matches…' });

  useLayoutEffect(() => {
    if (!onShow || readings === 0) return;
    const scan = read();
    let next: NodeJS.Immediate | undefined;
    function readOn(): void {
      const step = attempt(() => scan.next());
      if (typeof step === 'string') setSaved({ status: alarm(step) });
      else if (step.done) setSaved({ found: step.value, status: '' });
      else {
        const status = progressBar(step.value.done, step.value.total, 'saved matches');
        setSaved((before) => ({ ...before, status }));
        next = setImmediate(readOn);
      }
    }
    readOn();
    return () => clearImmediate(next);
  }, [onShow, read, readings]);

  return { ...saved, reread };
}
