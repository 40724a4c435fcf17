import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Preferences } from '../../client/play/preferences.ts';
import { attempt } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Lobby, Visit } from '../../room/lobby.ts';
import { Play } from '../play/Play.tsx';
import { useNavigation } from '../tty/App.tsx';
import { BeforePlay } from './BeforePlay.tsx';
import { GiveUp } from './GiveUp.tsx';

export interface MemberProps {
  readonly lobby: Lobby;
  readonly preferences: Preferences;
}

/** One table: while it fills or waits, in play, and on into any rematch. */
export function AtTable({ lobby, preferences, id: first }: MemberProps & { readonly id: number }): ReactNode {
  const { announce } = useNavigation();
  const [id, setId] = useState(first);
  const [{ visit, count }, setVisit] = useState<{ visit: Visit | null; count: number }>({ visit: null, count: 0 });
  useLayoutEffect(() => {
    let current: Visit | null | undefined;
    function follow(): void {
      const { visit } = lobby;
      // React keeps every update that changes nothing until the next render, which here may be days away.
      if (visit !== current) setVisit((last) => ({ visit, count: last.count + 1 }));
      current = visit;
    }
    announce(null);
    lobby.goTo(id);
    follow();
    const stop = lobby.subscribe(follow);
    return () => {
      stop();
      lobby.goTo(null);
    };
  }, [lobby, id, announce]);

  function rematch(): void {
    const next = attempt(() => ({ id: lobby.rematch(id) }));
    if (typeof next === 'string') announce(capitalised(next));
    else setId(next.id);
  }

  if (!visit) return count > 0 && <BeforePlay lobby={lobby} id={id} />;
  return (
    <Play
      key={count}
      {...visit}
      preferences={preferences}
      rematch={rematch}
      giveUp={<GiveUp lobby={lobby} id={id} />}
    />
  );
}
