import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Lobby, LobbySitting } from '../../client/lobby.ts';
import type { Preferences } from '../../client/play/preferences.ts';
import type { Seat } from '../../core/game/game.ts';
import { causeOf } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import type { LookBack } from '../play/Play.tsx';
import { Play } from '../play/Play.tsx';
import { lookBackAt } from '../sessions/look-back.tsx';
import { useNavigation } from '../tty/App.tsx';
import { BeforePlay } from './BeforePlay.tsx';
import { giveUpPage } from './GiveUp.tsx';

export interface MemberProps {
  readonly lobby: Lobby;
  readonly preferences: Preferences;
}

/** The replay and the review of a match that is over. A member may have only so many reviews an hour. */
export const lookBackInClub = (lobby: Lobby, id: number, ownSeats: readonly Seat[]): LookBack =>
  lookBackAt(async () => JSON.parse(await lobby.ask('record', { id })), ownSeats, {
    mayReview: () => lobby.ask('review', {}),
  });

function AtMatch({
  lobby,
  preferences,
  id,
  sitting,
  rematch,
}: MemberProps & { readonly id: number; readonly sitting: LobbySitting; rematch(): Promise<void> }): ReactNode {
  const [lookBack] = useState(() => lookBackInClub(lobby, id, sitting.seat.own));
  return <Play {...sitting} {...{ preferences, lookBack, rematch }} giveUp={() => giveUpPage(lobby, id)} />;
}

/** One table: while it fills or waits, in play, and on into any rematch. */
export function AtTable({ id: first, ...props }: MemberProps & { readonly id: number }): ReactNode {
  const { lobby } = props;
  const { t, announce, fail } = useNavigation();
  const [id, setId] = useState(first);
  const [{ sitting, count }, setPlace] = useState({ sitting: null as LobbySitting | null, count: 0 });
  useLayoutEffect(() => {
    const stop = lobby.subscribe(
      ({ kind }) =>
        (kind === 'place' || kind === 'snapshot') &&
        setPlace((last) => ({ sitting: lobby.sitting, count: last.count + 1 })),
    );
    announce(null);
    lobby.ask('go', { id }).catch(fail);
    return () => {
      stop();
      lobby.ask('go', { id: null }).catch(fail);
    };
  }, [lobby, id, announce, fail]);

  const rematch = (): Promise<void> =>
    lobby.ask('rematch', { id }).then(setId, (error: unknown) => announce(capitalised(t(causeOf(error)))));
  if (!sitting) return count > 0 && <BeforePlay lobby={lobby} id={id} />;
  return <AtMatch key={count} {...props} {...{ id, sitting, rematch }} />;
}
