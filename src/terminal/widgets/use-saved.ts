import { useContext, useLayoutEffect, useReducer, useState } from 'react';
import { attempt, Failure } from '../../core/util/errors.ts';
import type { Scan } from '../../node/store/saved-matches.ts';
import { alarm } from '../drawing/palette.ts';
import { progressBar } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow } from '../tty/Keys.tsx';
import { m } from './messages.en.ts';

interface Saved<T> {
  readonly found?: T;
  /** Until something is found: how far the reading has got, or why it failed. */
  readonly status: string;
}

/** Reads the data folder each time that the screen comes on show, and when asked to, without holding up the keys. */
export function useSaved<T>(read: () => Scan<T>): Saved<T> & { reread(): void } {
  const { t } = useNavigation();
  const [readings, reread] = useReducer((count: number) => count + 1, 1);
  const onShow = useContext(OnShow);
  const [saved, setSaved] = useState<Saved<T>>({ status: t(m.readingSaved) });

  useLayoutEffect(() => {
    if (!onShow || readings === 0) return;
    const scan = read();
    let next: NodeJS.Immediate | undefined;
    function readOn(): void {
      const step = attempt(() => scan.next());
      if (step instanceof Failure) setSaved({ status: alarm(t(step.reason)) });
      else if (step.done) setSaved({ found: step.value, status: '' });
      else {
        const status = progressBar(t, step.value.done, step.value.total, m.savedMatches);
        setSaved((before) => ({ ...before, status }));
        next = setImmediate(readOn);
      }
    }
    readOn();
    return () => clearImmediate(next);
  }, [onShow, read, readings, t]);

  return { ...saved, reread };
}
