import type { ReactElement, ReactNode } from 'react';
import { useLayoutEffect, useState } from 'react';
import type { Match } from '../../match/match.ts';
import { humanSeats, isHosted, localSeats } from '../../match/seats.ts';
import { Room } from '../../room/room.ts';
import { seatInRoom } from '../../room/seat-in-room.ts';
import { openFile } from '../../store/record-file.ts';
import { Failure } from '../../util/errors.ts';
import { farewell } from '../narration/farewell.ts';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { checkSeats } from '../text/command.ts';
import { HostedMatch } from './HostedMatch.tsx';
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

/** The screen on which a match is played from here, with guests or without. */
export function screenFor(match: Match, preferences: Preferences, file?: string): ReactElement {
  if (isHosted(match.seats))
    return <HostedMatch preferences={preferences} open={() => preferences.host(match, file)} />;
  return <LocalMatch room={new Room(match, { botTimeout: preferences.botTimeout, file })} preferences={preferences} />;
}

/** The screen on which a saved match goes on. Throws a `Failure` if it cannot. */
export function resumed(file: string, preferences: Preferences): ReactElement {
  const { match } = openFile(file);
  checkSeats(match.seats);
  if (isHosted(match.seats) && localSeats(match.seats).length === 0)
    throw new Failure('you have no seat in that match. Serve it again with: dominoes host --resume');
  return screenFor(match, preferences, file);
}
