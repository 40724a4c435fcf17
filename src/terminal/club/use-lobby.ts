import { useContext, useLayoutEffect } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import { OnShow } from '../tty/Keys.tsx';
import { useRedraw } from '../widgets/use-redraw.ts';

/** In a busy club something changes all the time, and everyone in the lobby would be sent a frame for each. */
const BETWEEN_FRAMES_MS = 250;

/** Draws a screen again when the club changes, while it is on show. */
export function useLobby(lobby: Lobby): void {
  const redraw = useRedraw();
  const onShow = useContext(OnShow);
  useLayoutEffect(() => {
    if (!onShow) return;
    let timer: NodeJS.Timeout | undefined;
    let drawnAt = Number.NEGATIVE_INFINITY;
    const draw = (): void => {
      [timer, drawnAt] = [undefined, performance.now()];
      redraw();
    };
    const stop = lobby.subscribe(() => {
      timer ??= setTimeout(draw, Math.max(0, drawnAt + BETWEEN_FRAMES_MS - performance.now()));
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [lobby, onShow, redraw]);
}
