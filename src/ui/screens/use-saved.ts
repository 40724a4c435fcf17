import { useContext, useLayoutEffect, useState } from 'react';
import type { Watcher } from '../../store/saved-matches.ts';
import { causeOf } from '../../util/errors.ts';
import { alarm } from '../art/palette.ts';
import { progressBar } from '../art/picture.ts';
import { OnShow } from '../terminal/KeyQueue.tsx';

interface Saved<T> {
  readonly found?: T;
  /** Until something is found: how far the reading has got, or why it failed. */
  readonly status: string;
}

/** Reads the data folder each time that the screen comes on show, without holding up the keys. */
export function useSaved<T>(read: (watcher: Watcher) => Promise<T>): Saved<T> {
  const onShow = useContext(OnShow);
  const [saved, setSaved] = useState<Saved<T>>({ status: 'Reading the saved matches…' });

  useLayoutEffect(() => {
    if (!onShow) return;
    const reading = new AbortController();
    const { signal } = reading;
    const onProgress = (done: number, total: number): void =>
      setSaved((before) => ({ ...before, status: progressBar(done, total, 'saved matches') }));
    read({ signal, onProgress }).then(
      (found) => signal.aborted || setSaved({ found, status: '' }),
      (failure: unknown) => setSaved({ status: alarm(causeOf(failure)) }),
    );
    return () => reading.abort();
  }, [onShow, read]);

  return saved;
}
