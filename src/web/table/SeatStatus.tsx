import type { ReactNode } from 'react';
import { PRESENCE_WORDS } from '../../client/play/multiplayer-text.ts';
import { countdown } from '../../client/words/duration.ts';
import type { Seat } from '../../core/game/game.ts';
import { useRedrawAfter } from '../widgets/use-redraw.ts';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';
import './seat-status.css';

const URGENT_MS = 10_000;

interface Props {
  readonly live: Live;
  readonly seat: Seat;
}

/** The time that a seat has left. It follows the room, whose clock runs however far behind the screen is. */
export function Clock({ live: { t, controls }, seat }: Props): ReactNode {
  const { multiplayer, publicView } = controls.seat;
  const leftMs = publicView.seatToMove() === seat ? multiplayer?.clock?.leftMs : null;
  const clock = leftMs ? countdown(leftMs) : null;
  useRedrawAfter(clock?.changesInMs ?? null);
  if (!clock || !leftMs) return null;
  return (
    <span
      className="clock"
      role="timer"
      aria-label={t(m.timeLeft({ time: clock.text }))}
      data-urgent={leftMs <= URGENT_MS}
    >
      {clock.text}
    </span>
  );
}

/** A seat's clock, and whether its player is missing. */
export function SeatStatus({ live, seat }: Props): ReactNode {
  const presence = live.controls.seat.multiplayer?.presenceOf(seat) ?? 'here';
  return (
    <>
      <Clock live={live} seat={seat} />
      {presence !== 'here' && <span className="absence">{live.t(PRESENCE_WORDS[presence])}</span>}
    </>
  );
}
