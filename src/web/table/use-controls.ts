import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'react';
import { Controls } from '../../client/play/controls.ts';
import type { Sitting } from '../../client/play/sitting.ts';
import { useLanguage } from '../language.ts';
import type { Renderer } from '../tables/drawing.ts';
import { m } from './messages.en.ts';
import { speaker } from './sound.ts';
import { tableStyle } from './style.ts';

/** Draws again whenever the controls change. A match that nobody else is in waits while it `isCovered`. */
export function useControls(sitting: () => Sitting, renderer: Renderer, isCovered: boolean): Controls {
  const t = useLanguage();
  const [controls] = useState(() => {
    const made = new Controls(sitting(), renderer, tableStyle(t));
    if (made.owner) made.playback.returnToSummary();
    return made;
  });
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const { seat, playback } = controls;
  const waits = isCovered && !seat.multiplayer;
  useLayoutEffect(() => {
    const fail = (error: unknown): void => setFailure({ error });
    return controls.connect(redraw, fail, () => speaker.play('turn'));
  }, [controls]);
  useLayoutEffect(() => (waits ? undefined : playback.run()), [playback, waits]);

  const heard = useRef(playback.shown);
  useEffect(() => {
    const { shown, seen } = playback;
    if (shown > heard.current) speaker.playMove(seen.steps[shown - 1].move.kind);
    heard.current = shown;
  });

  const isAwaited = seat.multiplayer !== null && seat.own.includes(playback.seen.seatToMove() ?? -1);
  useEffect(() => {
    if (!isAwaited) return;
    const { title } = document;
    document.title = t(m.yourTurnAt({ title }));
    return () => {
      document.title = title;
    };
  }, [isAwaited, t]);

  if (failure) throw failure.error;
  return controls;
}
