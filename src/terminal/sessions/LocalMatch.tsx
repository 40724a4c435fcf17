import type { ReactElement, ReactNode } from 'react';
import { useContext, useLayoutEffect, useState } from 'react';
import type { Match } from '../../core/match/match.ts';
import type { Who } from '../../core/match/seats.ts';
import { fillSeats, isHosted, localSeats, USUAL_LEVEL } from '../../core/match/seats.ts';
import { branchAt } from '../../core/match/setup.ts';
import { Failure } from '../../core/util/errors.ts';
import { localCoach } from '../../node/local-coach.ts';
import { LocalRoom } from '../../node/local-room.ts';
import { notePeek } from '../../node/store/peeking.ts';
import { openFile } from '../../node/store/record-file.ts';
import { reviewAlong } from '../../room/review-along.ts';
import { Play } from '../play/Play.tsx';
import type { PlayOn } from '../review/Review.tsx';
import { checkSeats } from '../shell-command.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow } from '../tty/Keys.tsx';
import { farewell, howToGoBack } from './farewell.ts';
import { HostedMatch } from './HostedMatch.tsx';
import type { HostRequest, LocalPreferences } from './local-preferences.ts';
import { lookBackIn } from './look-back.tsx';
import { m } from './messages.en.ts';

interface Props {
  readonly local: LocalRoom;
  readonly preferences: LocalPreferences;
}

/** A room whose humans all play at this terminal. It lasts as long as this screen, which passes on only their seats. */
export function LocalMatch({ local, preferences }: Props): ReactNode {
  const { room } = local;
  const { terminal, onLeaving, canGoBack } = useNavigation();
  const [seat] = useState(() => local.seat());
  // A match that is played on from a review has the last word only until it is left.
  const onShow = useContext(OnShow);
  useLayoutEffect(
    () =>
      onShow
        ? onLeaving(() => [...farewell(local, terminal), ...(canGoBack ? howToGoBack(terminal.t, local) : [])])
        : undefined,
    [onShow, canGoBack, local, terminal, onLeaving],
  );
  useLayoutEffect(() => reviewAlong(localCoach, room), [room]);
  useLayoutEffect(() => () => void local.close(), [local]);
  const lookBack = lookBackIn(room, seat.own, { playOn: playingOn(preferences) });
  return <Play seat={seat} preferences={preferences} owner={local} lookBack={lookBack} />;
}

/** The screen on which a match is played from here, with guests or without. */
export function screenFor(match: Match, preferences: LocalPreferences, request: HostRequest = {}): ReactElement {
  if (isHosted(match.seats))
    return <HostedMatch preferences={preferences} open={() => preferences.hosting.open(match, request)} />;
  const local = new LocalRoom(match, { botTimeout: preferences.botTimeout, file: request.file });
  return <LocalMatch local={local} preferences={preferences} />;
}

/** The screen on which a saved match goes on. Throws a `Failure` if it cannot. */
export function resumed(file: string, preferences: LocalPreferences): ReactElement {
  const { match } = openFile(file);
  checkSeats(match.seats);
  if (isHosted(match.seats) && localSeats(match.seats).length === 0) throw new Failure(m.noSeat);
  return screenFor(match, preferences, { file });
}

/** The player takes the seat that is to move. A match that is still in play is marked, since its deals will be seen. */
export const playingOn =
  (preferences: LocalPreferences): PlayOn =>
  (match, position) => {
    const branch = branchAt(match, position);
    const mover = match.steps[position].seat;
    const seats = branch.seats.map(({ name, player }, seat): Who => {
      if (seat === mover) return player === 'human' ? { name, player } : { player: 'human', name: preferences.name };
      return { name, player: player === 'external' ? USUAL_LEVEL : player };
    });
    branch.seats = fillSeats(seats, seats.length);
    void notePeek(match, match.position);
    return screenFor(branch, preferences);
  };
