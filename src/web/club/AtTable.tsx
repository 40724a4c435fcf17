import { type ReactNode, useEffect, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import type { Lobby } from '../../client/lobby.ts';
import { useLanguage } from '../language.ts';
import { leaveFor } from '../routes.ts';
import { Pending, Screen } from '../widgets/Screen.tsx';
import { AtMatch } from './AtMatch.tsx';
import { BeforePlay } from './BeforePlay.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';

/** Keeps the member at a table for as long as the component is there. False until the club has first answered. */
function useAttendance(lobby: Lobby, id: number): boolean {
  const [isAnswered, setAnswered] = useState(false);
  useEffect(() => {
    // If the connection is lost on the way, the next one brings a snapshot, and this is asked again.
    const go = (to: number | null): Promise<boolean> =>
      lobby.ask('go', { id: to }).then(
        () => true,
        () => false,
      );
    const come = (): void => void go(id).then(setAnswered);
    const stop = lobby.subscribe(({ kind }) => kind === 'snapshot' && lobby.atTable !== id && come());
    come();
    return () => {
      stop();
      void go(null);
    };
  }, [lobby, id]);
  return isAnswered;
}

/** One table: while it fills or waits, in play, and once it has closed. */
export function AtTable({ lobby, id }: LobbyProps & { readonly id: number }): ReactNode {
  const t = useLanguage();
  const isAnswered = useAttendance(lobby, id);
  const isThere = useFromLobby(lobby, () => lobby.atTable === id);
  const sitting = useFromLobby(lobby, () => lobby.sitting);
  const table = useFromLobby(lobby, () => lobby.table(id));
  const isPlaying = isThere && sitting !== null;
  if (isPlaying) return <AtMatch key={String(sitting.seat.own)} {...{ lobby, id, table, sitting }} />;
  if (isThere && table) return <BeforePlay {...{ lobby, table }} />;
  if (isAnswered && !table) return <MatchScreen {...{ lobby, id }} />;
  return (
    <Screen title={t(club.tableTitle({ id }))} onBack={() => leaveFor()}>
      <Pending />
    </Screen>
  );
}
