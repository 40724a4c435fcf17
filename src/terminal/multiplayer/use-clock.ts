import type { Multiplayer } from '../../client/seat/multiplayer.ts';
import { countdown } from '../../client/words/duration.ts';
import { alarm } from '../drawing/palette.ts';
import { useNavigation } from '../tty/App.tsx';
import { useIsSeen } from '../tty/Keys.tsx';
import { useRedrawAfter } from '../widgets/use-redraw.ts';
import { m } from './messages.en.ts';

const URGENT_MS = 10_000;

/** The time that is left to the player on turn, kept up to date. Empty where no clock runs. */
export function useClock(multiplayer: Multiplayer | null): string {
  const { t } = useNavigation();
  const leftMs = multiplayer?.clock?.leftMs;
  const clock = useIsSeen() && leftMs ? countdown(leftMs) : null;
  useRedrawAfter(clock?.changesInMs ?? null);
  if (!clock || !leftMs) return '';
  const left = t(m.timeLeft({ time: clock.text }));
  return leftMs <= URGENT_MS ? alarm(left) : left;
}
