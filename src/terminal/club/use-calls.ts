import { useContext, useLayoutEffect, useRef } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import { isCalling, newsText } from '../../client/words/lobby-text.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useIsSeen } from '../tty/Keys.tsx';
import { ring } from '../tty/terminal.ts';
import { m } from './screens.en.ts';

/** Tells a member of their tables' news on any screen. In the lobby, it rings when a table begins to wait for them. */
export function useCalls(lobby: Lobby, tables: readonly TableEntry[]): void {
  const { t, terminal, announce } = useNavigation();
  const [isSeen, onShow] = [useIsSeen(), useContext(OnShow)];
  const calls = tables.filter((table) => table.own !== null || table.free !== null).filter(isCalling).length;
  const last = useRef(calls);
  useLayoutEffect(() => {
    if (isSeen && calls > last.current) ring(terminal);
    last.current = calls;
  }, [calls, isSeen, terminal]);
  useLayoutEffect(
    () =>
      lobby.subscribe((event) => {
        if (event.kind !== 'news') return;
        const { table, news } = event;
        const isAtItsEnd = news.kind === 'kept' && table.rematchOf !== null && lobby.sitting?.seat.publicView.over;
        const way = isAtItsEnd ? m.howToAgree : onShow || news.kind === 'called-off' ? null : m.isInLobby;
        announce(newsText(t, table, news) + (way ? ` ${t(way)}` : ''));
        if (!onShow) ring(terminal);
      }),
    [lobby, t, announce, terminal, onShow],
  );
}
