import type { ReactNode } from 'react';
import { useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { m as guest } from '../../client/play/guest.en.ts';
import { whoIsIn } from '../../client/play/guest.ts';
import { tally } from '../../client/play/multiplayer-text.ts';
import type { LiveSeat } from '../../client/seat/live-seat.ts';
import type { Multiplayer } from '../../client/seat/multiplayer.ts';
import { Narrator } from '../../client/words/narrator.ts';
import type { Names } from '../../core/match/names.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { faint, strong } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { tabulated, widthOf, wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { movedCursor } from '../widgets/list-cursor.ts';
import { CHAT_TIP, Page, when } from '../widgets/Page.tsx';
import { chatPicture } from './chat-text.ts';
import { m } from './messages.en.ts';
import { QrCodes } from './QrCodes.tsx';
import { useChat } from './use-chat.ts';
import { useRoom } from './use-room.ts';
import { useSelectableText } from './use-selectable-text.ts';

interface Props {
  readonly seat: LiveSeat;
  readonly multiplayer: Multiplayer;
  readonly seedHash?: string;
}

/** Each seat and what to send its guest: side by side if there is room, and otherwise one under the other. */
function seatsPicture({ seat, multiplayer }: Props, names: Names, columns: number): Picture {
  const { host, groupLink } = multiplayer;
  const seats = seat.publicView.seats.map((_, index) => {
    const { link, command } = host?.invitations.find((invitation) => invitation.seat === index) ?? {};
    return {
      cells: [`${index + 1}  ${names.of(index)}`, names.t(whoIsIn(seat, index))],
      ways: [link?.url, command].filter((way) => way !== undefined).map((way) => strong(way)),
    };
  });
  if (host && groupLink) seats.push({ cells: [`   ${names.t(m.wholeGroup)}`, ''], ways: [strong(groupLink.url)] });
  const grid = tabulated(
    seats.flatMap(({ cells, ways: [first = '', second] }) => [
      [...cells, first],
      ...(second ? [['', '', second]] : []),
    ]),
    3,
  );
  return widthOf(grid) <= columns
    ? grid
    : seats.flatMap(({ cells, ways }) => [
        cells.filter(Boolean).join(': '),
        ...ways.flatMap((way) => wrapped(way, columns)),
      ]);
}

/** Who has come, and what has been said. The host also sees what to send each guest, and may hand a seat to a bot. */
export function WaitingRoom(props: Props): ReactNode {
  const { seat, multiplayer } = props;
  const { t, area, terminal, open, back, canGoBack } = useNavigation();
  const [{ host, groupLink }, { started }] = [multiplayer, multiplayer.company];
  const seen = seat.publicView;
  const narrator = new Narrator(seen, terminal);
  const chat = useChat(multiplayer.chat);
  const [top, setTop] = useState(0);
  const links = (host?.invitations ?? []).flatMap(({ seat, link }) =>
    link ? [[t(m.qrTitle({ name: narrator.names.of(seat) })), link] as const] : [],
  );
  if (host && groupLink) links.push([t(m.qrTitleForGroup), groupLink]);
  useRoom(seat);
  useSelectableText(host !== null);

  const notes = [
    host && t(links.length > 0 ? m.sendLinkOrLine : m.sendLine),
    !started && t(guest.startsWhenFull),
    !props.seedHash && tally(multiplayer, seen, narrator.names),
  ];
  const lines = [
    ...seatsPicture(props, narrator.names, area.columns),
    '',
    ...wrapped(notes.filter(Boolean).join(' '), area.columns),
    ...(props.seedHash ? [faint(t(club.seedHash)), props.seedHash] : []),
    ...(host ? ['', faint(t(m.fingerprint)), host.fingerprint] : []),
  ];
  const rows = area.rows - 2 - chat.lines.length;
  const lastTop = Math.max(0, lines.length - rows);

  useKeys((key, ignore) => {
    const { name } = key;
    const scrolled = movedCursor(name, top, lastTop, rows);
    const typing = chat.press(key);
    if (typing) return typing;
    if (host && /^[1-8]$/.test(name)) void multiplayer.toggleBot(Number(name) - 1);
    else if (name === 'c' && links.length > 0) open(<QrCodes links={links} />);
    else if ((name === 'esc' && canGoBack) || (started && (name === 'w' || name === 'enter'))) back();
    else if (scrolled !== null && lastTop > 0) setTop(scrolled);
    else ignore();
  }, chat.listener);

  const keys: KeyTip[] = [
    ...when(lastTop > 0, ['↑↓', m.more]),
    ...when(links.length > 0, ['c', m.qrCode]),
    ...when(host, [`1-${seen.seats.length}`, m.seatToBot]),
    CHAT_TIP,
    ...when(canGoBack, ['esc', m.back]),
    ['q', m.quit],
  ];
  return (
    <Page
      title={narrator.title(seen.view().round).join(' · ')}
      corner={t(started ? m.thePlayers : m.waitingRoom)}
      columns={area.columns}
      keys={chat.keys ?? keys}
    >
      <Middle>
        <Art>{lines.slice(Math.min(top, lastTop)).slice(0, rows)}</Art>
      </Middle>
      <Art>
        {[...chatPicture(t, multiplayer.chat, { columns: area.columns, rows: rows - lines.length - 1 }), ...chat.lines]}
      </Art>
    </Page>
  );
}
