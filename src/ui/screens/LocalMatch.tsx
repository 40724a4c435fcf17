import type { ReactElement, ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import { humanSeats } from '../../match/seats.ts';
import { Room } from '../../room/room.ts';
import { seatInRoom } from '../../room/seat-in-room.ts';
import { openFile } from '../../store/record-file.ts';
import { farewell } from '../narration/farewell.ts';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { checkSeats } from '../text/command.ts';
import { Play } from './Play.tsx';

interface Props {
  readonly room: Room;
  readonly preferences: Preferences;
}

/** A room whose humans all play at this terminal. It lasts as long as this screen, which passes on only their seats. */
export function LocalMatch({ room, preferences }: Props): ReactNode {
  const { terminal, onLeaving } = useNavigation();
  const [seat] = useState(() => seatInRoom(room, humanSeats(room.match.seats), true));
  useLayoutEffect(() => onLeaving(() => farewell(room, terminal)), [room, terminal, onLeaving]);
  useLayoutEffect(() => () => void room.close(), [room]);
  return <Play seat={seat} preferences={preferences} />;
}

/** The screen on which a saved match goes on. Throws a `Failure` if it cannot. */
export function resumed(file: string, preferences: Preferences): ReactElement {
  const { match } = openFile(file);
  checkSeats(match.seats);
  return <LocalMatch room={new Room(match, { botTimeout: preferences.botTimeout, file })} preferences={preferences} />;
}
