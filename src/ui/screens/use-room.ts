import { useLayoutEffect, useReducer } from 'react';
import type { LiveSeat } from '../../room/live-seat.ts';
import { useNavigation } from '../terminal/App.tsx';
/** Draws again whenever someone comes or goes. */
export function useRoom(seat: LiveSeat): void {
  const { fail } = useNavigation();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(
    () => seat.subscribe((event) => (event.kind === 'failed' ? fail(event.error) : event.kind === 'news' && redraw())),
    [seat, fail],
  );
}
