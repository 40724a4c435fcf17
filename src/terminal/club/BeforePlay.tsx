import type { ReactNode } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import { awaitedAt, rulesOf, seatText } from '../../client/words/lobby-text.ts';
import { USUAL_LEVEL } from '../../core/match/seats.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { alarm, faint, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { chatPicture } from '../multiplayer/chat-text.ts';
import { useChat } from '../multiplayer/use-chat.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { Page, when } from '../widgets/Page.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { giveUpPage } from './GiveUp.tsx';
import { useLobby } from './use-lobby.ts';

const CHAT_ROWS = 4;

function noteFor(table: TableEntry): string {
  const wait = table.isFull
    ? `Waiting for ${awaitedAt(table)}. The clock is stopped until everyone is at the table.`
    : 'Play starts when the table is full.';
  return `${wait}${table.own === null ? '' : ' Your seat is kept if you go to the lobby.'}`;
}

/** A table that is filling, or waits for its members. While it fills it has the lobby's chat, where players are found. */
export function BeforePlay({ lobby, id }: { readonly lobby: Lobby; readonly id: number }): ReactNode {
  const { area, back } = useNavigation();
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
  if (!table) return <Pager title={`Table ${id}`} text={() => ['This table has closed.']} />;

  return (
    <Page
      title={`${gameNamed(table.game).name} · ${rulesOf(table)}`}
      corner={`table ${id}`}
      columns={area.columns}
      {...(chat.input ?? {
        keys: [
          ...when(mayFill, ['b', 'start with bots']),
          ...when(mayStand, ['x', 'give up my seat']),
          ...when(isSeated, ['g', table.hasBegun ? 'resign or call off' : 'call off']),
          ['m', 'say'],
          ['esc', 'lobby'],
        ],
      })}
    >
      <Middle>
        <Art>
          {[
            ...table.seats.map(
              (seat, index) => `${index + 1}  ${(seat.name === null ? faint : strong)(seatText(seat))}`,
            ),
            '',
            ...wrapped(complaint ? alarm(complaint) : noteFor(table), area.columns),
            faint('The seed is shown at the end, and its SHA-256 is:'),
            faint(table.seedHash),
          ]}
        </Art>
      </Middle>
      <Art>{[...chatPicture(lobby.chat, { columns: area.columns, rows: CHAT_ROWS }), ...chat.lines]}</Art>
    </Page>
  );
}
