import type { ReactNode } from 'react';
import type { LiveSeat } from '../../room/live-seat.ts';
import type { Preferences } from '../play/preferences.ts';
import { Play } from './Play.tsx';
import { useRoom } from './use-room.ts';
import { WaitingRoom } from './WaitingRoom.tsx';

interface Props {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
}

/** The waiting room, and then the table. */
export function Hosted({ seat, preferences }: Props): ReactNode {
  const { company } = seat;
  useRoom(seat);
  return company && !company.started ? (
    <WaitingRoom seat={seat} company={company} />
  ) : (
    <Play seat={seat} preferences={preferences} />
  );
}
