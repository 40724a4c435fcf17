import type { ReactNode } from 'react';
import { m as words } from '../../client/words/table.en.ts';
import { Chat } from '../widgets/Chat.tsx';
import { canTrack, type Live } from './live.ts';
import { m } from './messages.en.ts';
import { Moves } from './sheets/Moves.tsx';
import { UnseenGrid } from './sheets/Tracker.tsx';

/** What a wide window has room for beside the table: the moves, and the chat or else the tracker. */
export function Aside({ live }: { readonly live: Live }): ReactNode {
  const { t, controls, narrator, ended } = live;
  const chat = controls.seat.multiplayer?.chat;
  return (
    <aside className="table-aside">
      <h2>{t(words.roundTitle)}</h2>
      <Moves lines={narrator.round(controls.playback.shown, ended)} />
      {chat && <h2>{t(m.chat)}</h2>}
      {chat && <Chat chat={chat} />}
      {!chat && canTrack(live) && <h2>{t(words.unseenTitle)}</h2>}
      {!chat && canTrack(live) && <UnseenGrid live={live} />}
    </aside>
  );
}
