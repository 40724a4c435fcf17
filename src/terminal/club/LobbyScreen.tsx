import { type ReactNode, useContext, useLayoutEffect, useRef, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { againstBots, soonestTick } from '../../client/club/tables.ts';
import type { Lobby } from '../../client/lobby.ts';
import { indexIn } from '../../client/play/keys.ts';
import {
  GROUP_NAMES,
  groupOf,
  inLobbyOrder,
  missedResultText,
  NOT_REMEMBERED,
  personalLines,
  rulesOf,
  seatText,
  timeLeft,
} from '../../client/words/lobby-text.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { range, times } from '../../core/util/lists.ts';
import { shortened } from '../../core/util/width.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { worded } from '../../room/wording.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm, faint, helpful, strong } from '../drawing/palette.ts';
import { type Picture, padded, widthOf, wrapped } from '../drawing/picture.ts';
import { chatPicture } from '../multiplayer/chat-text.ts';
import { useChat } from '../multiplayer/use-chat.ts';
import { useSelectableText } from '../multiplayer/use-selectable-text.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useKeys } from '../tty/Keys.tsx';
import type { Size } from '../tty/terminal.ts';
import { Art } from '../widgets/Art.tsx';
import { LANGUAGE_KEY, languageTip } from '../widgets/language-key.ts';
import { inSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { CHAT_TIP, Page } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { useRedrawAfter } from '../widgets/use-redraw.ts';
import { AtTable, type MemberProps } from './AtTable.tsx';
import { giveUpPage } from './GiveUp.tsx';
import { History } from './History.tsx';
import { membersPage } from './Members.tsx';
import { NewTable } from './NewTable.tsx';
import { PersonalLink } from './PersonalLink.tsx';
import { ratingsPage } from './Ratings.tsx';
import { m } from './screens.en.ts';
import { useCalls } from './use-calls.ts';
import { useLobby } from './use-lobby.ts';

interface Row {
  readonly key: string;
  readonly label: string;
  /** At the right of the label, which gives way to it. */
  readonly note?: string;
  /** What Enter does, in a word or two. */
  readonly action: Message;
  about(): string;
  next(): ReactNode;
}

const PAGE_KEYS: readonly KeyTip[] = [
  CHAT_TIP,
  ['r', m.ratingsTip],
  ['h', m.historyTip],
  ['w', m.membersTip],
  ['l', m.linkTip],
  ['q', widgets.quit],
];

function tableRow(t: Language, props: MemberProps, table: TableEntry): Row {
  const { id, game, seats, own, free } = table;
  const { lobby } = props;
  return {
    key: String(id),
    note: own === null ? (table.rated ? t(club.rated) : '') : timeLeft(t, lobby.leftMsAt(table)),
    label: t(m.tableRow({ game: gameNamed(game).name, seats: seats.map((seat) => seatText(t, seat)) })),
    action: own !== null ? m.goThereTip : free === null ? m.watchTip : m.sitDownTip,
    about: () => t(m.aboutTable({ id, rules: rulesOf(t, table) })),
    async next() {
      if (free !== null) await lobby.ask('join', { id });
      return <AtTable {...props} id={id} />;
    },
  };
}

function newTableRows(t: Language, props: MemberProps, game: Game): Row[] {
  const { lobby } = props;
  const request = againstBots(game);
  return [
    {
      key: 'b',
      label: t(club.playBots({ game: game.name, bots: request.seats.length - 1 })),
      action: m.playTip,
      about: () => `${t(game.blurb)} ${t(m.howToChangeGame)}`,
      next: async () => <AtTable {...props} id={await lobby.ask('open', request)} />,
    },
    {
      key: 'n',
      label: t(m.openForFriends),
      action: m.setUpTip,
      about: () => t(m.aboutOpening),
      next: async () => <NewTable {...props} game={game} members={await lobby.ask('members', {})} />,
    },
  ];
}

function welcomeFor(t: Language, lobby: Lobby['state']): string[] {
  const [heading, ...ways] = lobby.link ? personalLines(t, lobby.link) : [];
  const link = heading ? [helpful(heading), ...ways.map((way) => strong(way))] : [];
  const warning = heading && !lobby.isRemembered ? [t(NOT_REMEMBERED)] : [];
  const results = lobby.missedResults.map((match) => missedResultText(t, match));
  return [...link, ...[...warning, ...results].map((line) => helpful(line))];
}

function labelOf({ label, note = '' }: Row, columns: number): string {
  const room = columns - widthOf(note) - 1;
  return note ? `${padded(shortened(label, room), room)} ${note}` : shortened(label, columns);
}

/** Who is here, and under them the chat. */
function sidePicture(t: Language, lobby: Lobby, { columns, rows }: Size): Picture {
  const { crowd } = lobby.state;
  const names = wrapped(shortened(crowd.names.join(', '), 3 * columns - 20), columns).slice(0, 4);
  const top = [strong(t(club.crowd(crowd))), ...names, '', strong(t(m.chat))];
  const chat = chatPicture(t, lobby.chat, { columns, rows: rows - top.length });
  return [...top, ...(chat.length > 0 ? chat : [faint(t(m.howToSay))])];
}

/** One list of every table, with who is here and the chat beside it. */
export function LobbyScreen(props: MemberProps): ReactNode {
  const { lobby } = props;
  const { t, terminal, area, open } = useNavigation();
  const [game, setGame] = useState(GAMES[0]);
  const [picked, pick] = useState<string | number>();
  // What a member is told on coming stays until their first key.
  const [welcome, setWelcome] = useState(() => welcomeFor(t, lobby.state));
  const { complaint, forget, trying, tryOpening } = useOpener();
  const chat = useChat(lobby.chat);
  const tables = inLobbyOrder(lobby.tables);
  const onShow = useContext(OnShow);
  useLobby(lobby);
  useCalls(lobby, tables);
  useSelectableText(onShow && welcome.length > 0 && lobby.state.link !== null);
  useRedrawAfter(onShow ? soonestTick(lobby, tables) : null);
  // Whoever comes back in mid-match is meant for their seat, and so is their next key.
  const [interrupted] = useState(lobby.state.returnTo);
  const hasReturned = useRef(interrupted === null);
  useLayoutEffect(() => {
    if (!hasReturned.current && interrupted !== null) open(<AtTable {...props} id={interrupted} />);
    else if (onShow) void lobby.ask('settle', {});
    hasReturned.current = true;
  }, [onShow]);

  // A club may have a thousand tables, so a row is made only when it is wanted.
  const starters = newTableRows(t, props, game);
  const count = tables.length + starters.length;
  const rowAt = (index: number): Row => starters[index - tables.length] ?? tableRow(t, props, tables[index]);
  const keyAt = (index: number): string | number => tables[index]?.id ?? starters[index - tables.length].key;
  const cursor =
    picked === undefined
      ? 0
      : Math.max(
          0,
          range(count).findIndex((index) => keyAt(index) === picked),
        );
  const [row, table] = [rowAt(cursor), tables.at(cursor)];
  const isKept = table !== undefined && groupOf(table) === 'keptForYou';
  const isOwn = table !== undefined && table.own !== null;
  const pages: Readonly<Record<string, () => ReactNode>> = {
    r: () => ratingsPage(lobby, game),
    h: async () => <History {...props} matches={await lobby.ask('history', {})} />,
    w: () => membersPage(lobby),
    l: () => <PersonalLink lobby={lobby} />,
    '?': () => <Rules game={table ? gameNamed(table.game) : game} />,
    ...(isOwn && { g: () => giveUpPage(lobby, table.id) }),
  };

  useKeys((key, ignore) => {
    const { name } = key;
    const moved = movedCursor(name, cursor, count - 1, 10);
    const chosen =
      name === 'enter' || indexIn(name, 'row') === cursor ? row : starters.find((each) => each.key === name);
    forget();
    if (welcome.length > 0) setWelcome([]);
    const typing = chat.press(key);
    if (typing) return typing;
    if (chosen) {
      pick(undefined);
      return tryOpening(chosen.next);
    }
    if (moved !== null) pick(keyAt(moved));
    else if (name === LANGUAGE_KEY) terminal.language.choose(terminal.language.next);
    else if (name === 'x' && isKept) return trying(() => lobby.ask('stand', { id: table.id }));
    else if (Object.hasOwn(pages, name)) return tryOpening(pages[name]);
    else if (name === 'left' || name === 'right') {
      setGame(GAMES.at((GAMES.indexOf(game) + (name === 'left' ? -1 : 1)) % GAMES.length) ?? game);
      pick('b');
    } else ignore();
  }, chat.listener);

  const side = Math.max(24, Math.floor(area.columns / 3));
  const width = area.columns - side - 3;
  const wayOut = isKept ? m.howToDecline : isOwn ? m.howToGiveUp : null;
  const about = faint(shortened(row.about(), 2 * area.columns - 45) + (wayOut ? ` ${t(wayOut)}` : ''));
  const foot = chat.keys
    ? chat.lines
    : complaint
      ? wrapped(alarm(complaint), area.columns)
      : [...welcome, about].flatMap((line) => wrapped(line, area.columns));
  const height = area.rows - 4 - foot.length;
  const headingAt = (index: number): Message => (tables[index] ? GROUP_NAMES[groupOf(tables[index])] : club.newTable);
  const nearby = inSight(range(count), cursor, 2 * height);
  const lines = nearby.flatMap((index) => [
    ...(index > 0 && headingAt(index) === headingAt(index - 1)
      ? []
      : [...(index > 0 ? [''] : []), strong(t(headingAt(index)))]),
    index,
  ]);
  const list = inSight(lines, lines.indexOf(cursor), height).map((line) =>
    typeof line === 'string' ? line : listRow(line, labelOf(rowAt(line), width - 3), line === cursor),
  );
  const people = sidePicture(t, lobby, { columns: side, rows: height });
  return (
    <Page
      title={worded(t, lobby.state.clubName)}
      corner={t(m.youAre({ name: lobby.state.name ?? '' }))}
      columns={area.columns}
      keys={chat.keys ?? [['enter', row.action], ...PAGE_KEYS, languageTip(terminal.language)]}
    >
      <Art>
        {[
          '',
          ...times(height, (line) => `${padded(list[line] ?? '', width)} ${faint('│')} ${people[line] ?? ''}`),
          '',
          ...foot,
        ]}
      </Art>
    </Page>
  );
}
