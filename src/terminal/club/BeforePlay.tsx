import type { ReactNode } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { noteFor } from '../../client/club/tables.ts';
import type { Lobby } from '../../client/lobby.ts';
import { rulesOf, seatText } from '../../client/words/lobby-text.ts';
import { USUAL_LEVEL } from '../../core/match/seats.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { alarm, faint, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { chatPicture } from '../multiplayer/chat-text.ts';
import { useChat } from '../multiplayer/use-chat.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { CHAT_TIP, Page, when } from '../widgets/Page.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { giveUpPage } from './GiveUp.tsx';
import { m } from './screens.en.ts';
import { useLobby } from './use-lobby.ts';

const CHAT_ROWS = 4;

/** A table that is filling, or waits for its members. While it fills it has the lobby's chat, where players are found. */
export function BeforePlay({ lobby, id }: { readonly lobby: Lobby; readonly id: number }): ReactNode {
  const { t, area, back } = useNavigation();
  const { complaint, trying, tryOpening } = useOpener();
  const chat = useChat(lobby.chat);
  const table = lobby.table(id);
  const isSeated = table !== undefined && table.own !== null;
  const [mayFill, mayStand] = [isSeated && !table.isFull, isSeated && !table.hasBegun];
  useLobby(lobby);
  useKeys((key, ignore) => {
    const typing = chat.press(key);
    if (typing) return typing;
    if (key.name === 'esc' || !table) return back();
    if (key.name === 'b' && mayFill) return trying(() => lobby.ask('start', { id, level: USUAL_LEVEL }));
    if (key.name === 'g' && isSeated) return tryOpening(() => giveUpPage(lobby, id));
    return key.name === 'x' && mayStand ? trying(() => lobby.ask('stand', { id }).then(back)) : ignore();
  }, chat.listener);
  if (!table) return <Pager title={t(club.tableTitle({ id }))} text={() => [t(club.tableClosed)]} />;

  return (
    <Page
      title={`${t(gameNamed(table.game).name)} · ${rulesOf(t, table)}`}
      corner={t(m.tableCorner({ id }))}
      columns={area.columns}
      keys={
        chat.keys ?? [
          ...when(mayFill, ['b', m.startWithBotsTip]),
          ...when(mayStand, ['x', m.standTip]),
          ...when(isSeated, ['g', table.hasBegun ? m.resignOrCallOffTip : m.callOffTip]),
          CHAT_TIP,
          ['esc', m.lobbyTip],
        ]
      }
    >
      <Middle>
        <Art>
          {[
            ...table.seats.map(
              (seat, index) => `${index + 1}  ${(seat.name === null ? faint : strong)(seatText(t, seat))}`,
            ),
            '',
            ...wrapped(complaint ? alarm(complaint) : noteFor(t, table), area.columns),
            faint(t(club.seedHash)),
            faint(table.seedHash),
          ]}
        </Art>
      </Middle>
      <Art>{[...chatPicture(t, lobby.chat, { columns: area.columns, rows: CHAT_ROWS }), ...chat.lines]}</Art>
    </Page>
  );
}
