import { useLayoutEffect } from 'react';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { useNavigation } from '../tty/App.tsx';
import { useRedraw } from '../widgets/use-redraw.ts';

/** Draws again whenever someone comes, goes or speaks. */
export function useRoom(seat: LiveSeat): void {
  const { fail } = useNavigation();
  const redraw = useRedraw();
  useLayoutEffect(
    () =>
      seat.subscribe((event) => {
        if (event.kind === 'failed') fail(event.error);
        else if (event.kind === 'news' || event.kind === 'said') redraw();
      }),
    [seat, fail, redraw],
  );
}
