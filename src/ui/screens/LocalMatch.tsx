import type { ReactElement, ReactNode } from 'react';
import { useContext, useLayoutEffect, useState } from 'react';
import type { Match } from '../../match/match.ts';
import type { Who } from '../../match/seats.ts';
import { fillSeats, humanSeats, isHosted, localSeats, USUAL_LEVEL } from '../../match/seats.ts';
import { branchAt } from '../../match/setup.ts';
import { Room } from '../../room/room.ts';
import { seatInRoom } from '../../room/seat-in-room.ts';
import { notePeek } from '../../store/peeking.ts';
import { openFile } from '../../store/record-file.ts';
import { reviewAlong } from '../../study/reviewing.ts';
import { Failure } from '../../util/errors.ts';
import { farewell } from '../narration/farewell.ts';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { OnShow } from '../terminal/Keys.tsx';
import { checkSeats } from '../text/command.ts';
import { HostedMatch } from './HostedMatch.tsx';
import { Play } from './Play.tsx';
import type { PlayOn } from './Review.tsx';

interface Props {
  readonly room: Room;
  readonly preferences: Preferences;
}

/** A room whose humans all play at this terminal. It lasts as long as this screen, which passes on only their seats. */
export function LocalMatch({ room, preferences }: Props): ReactNode {
  const { terminal, onLeaving } = useNavigation();
  const [seat] = useState(() => seatInRoom(room, humanSeats(room.match.seats), true));
  // A match that is played on from a review has the last word only until it is left.
  const onShow = useContext(OnShow);
  useLayoutEffect(
    () => (onShow ? onLeaving(() => farewell(room, terminal)) : undefined),
    [onShow, room, terminal, onLeaving],
  );
  useLayoutEffect(() => reviewAlong(room), [room]);
  useLayoutEffect(() => () => void room.close(), [room]);
  return <Play seat={seat} preferences={preferences} playOn={playingOn(preferences)} />;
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

/** The player takes the seat that is to move. A match that is still in play is marked, since its deals will be seen. */
export const playingOn =
  (preferences: Preferences): PlayOn =>
  (match, position) => {
    const branch = branchAt(match, position);
    const mover = match.steps[position].seat;
    const seats = branch.seats.map(({ name, player }, seat): Who => {
      if (seat === mover) return player === 'human' ? { name, player } : { player: 'human', name: preferences.name };
      return { name, player: player === 'external' ? USUAL_LEVEL : player };
    });
    branch.seats = fillSeats(seats, seats.length);
    notePeek(match, match.position);
    return screenFor(branch, preferences);
  };
