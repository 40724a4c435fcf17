import { useContext, useLayoutEffect, useRef } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import { isCalling, newsText } from '../../client/words/lobby-text.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useIsSeen } from '../tty/Keys.tsx';
import { ring } from '../tty/terminal.ts';

/** Tells a member of their tables' news on any screen. In the lobby, it rings and marks the tab when a table begins to wait for them. */
export function useCalls(lobby: Lobby, tables: readonly TableEntry[]): void {
  const { terminal, announce } = useNavigation();
  const [isSeen, onShow] = [useIsSeen(), useContext(OnShow)];
  const calls = tables.filter((table) => table.own !== null || table.free !== null).filter(isCalling).length;
  const last = useRef(calls);
  useLayoutEffect(() => {
    if (isSeen && calls > last.current) ring(terminal);
    if (isSeen) terminal.panel?.show({ yourTurn: calls > 0 });
    last.current = calls;
  }, [calls, isSeen, terminal]);
  useLayoutEffect(
    () =>
      lobby.subscribe((event) => {
        if (event.kind !== 'news') return;
        const { table, news } = event;
        const isAtItsEnd = news.kind === 'kept' && table.rematchOf !== null && lobby.sitting?.seat.publicView.over;
        const way = isAtItsEnd ? ' n agrees.' : onShow || news.kind === 'called-off' ? '' : ' It is in the lobby.';
        announce(newsText(table, news) + way);
        if (!onShow) ring(terminal);
      }),
    [lobby, announce, terminal, onShow],
  );
}
