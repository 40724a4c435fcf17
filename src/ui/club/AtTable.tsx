import { type ReactNode, useLayoutEffect, useState } from 'react';
import { USUAL_LEVEL } from '../../match/seats.ts';
import { alarm, faint, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { Play } from '../live-match/Play.tsx';
import type { Preferences } from '../live-match/preferences.ts';
import { chatPicture } from '../multiplayer/chat-text.ts';
import { useChat } from '../multiplayer/use-chat.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { Page, when } from '../widgets/Page.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import type { Lobby, TableEntry, Visit } from './lobby.ts';
import { rulesOf, seatText } from './lobby-text.ts';
import { useLobby } from './use-lobby.ts';

export interface MemberProps {
  readonly lobby: Lobby;
  readonly preferences: Preferences;
}

const CHAT_ROWS = 4;

/** A table that is not yet full. The lobby's chat goes on here, since that is where players are found. */
function Filling({ lobby, id }: { readonly lobby: Lobby; readonly id: number }): ReactNode {
  const { area, back } = useNavigation();
  const { complaint, trying } = useOpener();
  const chat = useChat(lobby.chat);
  const table: TableEntry | undefined = lobby.table(id);
  const isSeated = (table?.own ?? null) !== null;
  useLobby(lobby);
  useKeys((key, ignore) => {
    if (chat.press(key)) return;
    if (key.name === 'esc') back();
    else if (key.name === 'b' && isSeated) trying(() => lobby.fillWithBots(id, USUAL_LEVEL));
    else if (key.name === 'x' && isSeated) {
      trying(() => {
        lobby.stand(id);
        back();
      });
    } else ignore();
  }, chat.listener);
  if (!table) return <Pager title={`Table ${id}`} text={() => ['This table has closed.']} />;

  const note = `Play starts when the table is full.${isSeated ? ' Your seat is kept if you go to the lobby.' : ''}`;
  return (
    <Page
      title={`${table.game.name} · ${rulesOf(table)}`}
      corner={`table ${id}`}
      columns={area.columns}
      {...(chat.input ?? {
        keys: [...when(isSeated, ['b', 'start with bots'], ['x', 'give up my seat']), ['m', 'say'], ['esc', 'lobby']],
      })}
    >
      <Middle>
        <Art>
          {[
            ...table.seats.map(
              (seat, index) => `${index + 1}  ${(seat.name === null ? faint : strong)(seatText(seat))}`,
            ),
            '',
            ...wrapped(complaint ? alarm(complaint) : note, area.columns),
            faint('The seed is shown at the end, and its SHA-256 is:'),
            faint(table.seedHash),
          ]}
        </Art>
      </Middle>
      <Art>{[...chatPicture(lobby.chat, { columns: area.columns, rows: CHAT_ROWS }), ...chat.lines]}</Art>
    </Page>
  );
}

/** One table: while it fills, in play, and on into any rematch. */
export function AtTable({ lobby, preferences, id: first }: MemberProps & { readonly id: number }): ReactNode {
  const [id, setId] = useState(first);
  const [visit, setVisit] = useState<Visit | null>(null);
  useLayoutEffect(() => {
    let current: Visit | null = null;
    function follow(): void {
      // React keeps every update that changes nothing until the next render, which here may be days away.
      if (!current) {
        current = lobby.visit(id);
        if (current) setVisit(current);
      }
      // The lobby tells of a rematch's table as it opens, just before the old table is told where that is.
      if (current?.seat.publicView.over) queueMicrotask(goToRematch);
    }
    function goToRematch(): void {
      const next = current?.rematch();
      if (next) setId(next);
    }
    follow();
    const stop = lobby.subscribe(follow);
    return () => {
      stop();
      current?.leave();
      setVisit(null);
    };
  }, [lobby, id]);
  return visit ? (
    <Play key={visit.club.seedHash} {...visit} preferences={preferences} />
  ) : (
    <Filling lobby={lobby} id={id} />
  );
}
