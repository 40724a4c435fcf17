import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { GAMES } from '../../catalogue.ts';
import type { Game } from '../../games/game.ts';
import { USUAL_LEVEL } from '../../match/seats.ts';
import { times } from '../../util/lists.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm, faint, helpful, strong } from '../drawing/palette.ts';
import { type Picture, padded, shortened, wrapped } from '../drawing/picture.ts';
import { chatPicture } from '../multiplayer/chat-text.ts';
import { useChat } from '../multiplayer/use-chat.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useIsSeen, useKeys } from '../terminal/Keys.tsx';
import type { KeyTip } from '../terminal/panel.ts';
import { indexIn } from '../terminal/targets.ts';
import { ring, type Size } from '../terminal/terminal.ts';
import { Art } from '../widgets/Art.tsx';
import { inSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { Page } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { readClock } from '../wording/duration.ts';
import { AtTable, type MemberProps } from './AtTable.tsx';
import { History } from './History.tsx';
import type { Lobby, TableEntry } from './lobby.ts';
import { groupOf, inLobbyOrder, isCalling, isPlayingLive, rulesOf, seatText } from './lobby-text.ts';
import { Members } from './Members.tsx';
import { NewTable } from './NewTable.tsx';
import { PersonalLink } from './PersonalLink.tsx';
import { Ratings } from './Ratings.tsx';
import { useLobby } from './use-lobby.ts';

interface Row {
  readonly key: string;
  readonly heading: string;
  readonly label: string;
  /** What Enter does, in a word or two. */
  readonly action: string;
  about(): string;
  next(): ReactNode;
}

/** Bots are patient, so this is only for a table that is abandoned. */
const CLOCK_AGAINST_BOTS = readClock('10m');

const PAGE_KEYS: readonly KeyTip[] = [
  ['m', 'say'],
  ['r', 'ratings'],
  ['h', 'history'],
  ['w', 'members'],
  ['l', 'my link'],
  ['q', 'quit'],
];

function tableRow(props: MemberProps, table: TableEntry): Row {
  const { id, game, seats, own, free } = table;
  return {
    key: String(id),
    heading: groupOf(table),
    label: `${game.name}: ${seats.map(seatText).join(', ')}`,
    action: own !== null ? 'go there' : free === null ? 'watch' : 'sit down',
    about: () => `Table ${id}: ${rulesOf(table)}.`,
    next() {
      if (free !== null) props.lobby.join(id);
      return <AtTable {...props} id={id} />;
    },
  };
}

function newTableRows(props: MemberProps, game: Game): Row[] {
  const options = game.settle({});
  const seats = times(options.players, (seat) => (seat === 0 ? ('me' as const) : USUAL_LEVEL));
  const heading = 'A new table';
  return [
    {
      key: 'b',
      heading,
      label: `Play ${game.name} against ${options.players > 2 ? 'bots' : 'a bot'}`,
      action: 'play',
      about: () => `${game.blurb} ←→ changes the game, and ? has its rules.`,
      next: () => <AtTable {...props} id={props.lobby.open({ game, options, seats, turnMs: CLOCK_AGAINST_BOTS })} />,
    },
    {
      key: 'n',
      heading,
      label: 'Open a table for friends…',
      action: 'set up',
      about: () => 'Any game and any rules, live or by turns over days.',
      next: () => <NewTable {...props} game={game} />,
    },
  ];
}

/** Who is here, and under them the chat. */
function sidePicture(lobby: Lobby, { columns, rows }: Size): Picture {
  const here = lobby.here();
  const names = wrapped(shortened(here.map(({ name }) => name).join(', '), 3 * columns - 20), columns).slice(0, 4);
  const top = [strong(`Here: ${here.length}`), ...names, '', strong('Chat')];
  const chat = chatPicture(lobby.chat, { columns, rows: rows - top.length });
  return [...top, ...(chat.length > 0 ? chat : [faint('m says something.')])];
}

/** Rings, and marks the browser's tab, when a table has begun to wait for this member. */
function useCall(tables: readonly TableEntry[]): void {
  const { terminal } = useNavigation();
  const isSeen = useIsSeen();
  const calls = tables.filter(isCalling).length;
  const last = useRef(calls);
  useLayoutEffect(() => {
    if (isSeen && calls > last.current) ring(terminal);
    if (isSeen) terminal.panel?.show({ yourTurn: calls > 0 });
    last.current = calls;
  }, [calls, isSeen, terminal]);
}

/** One list of every table, with who is here and the chat beside it. */
export function LobbyScreen(props: MemberProps): ReactNode {
  const { lobby } = props;
  const { area, open } = useNavigation();
  const [game, setGame] = useState(GAMES[0]);
  const [picked, pick] = useState<string>();
  const [canReturn] = useState(lobby.canReturn);
  const { complaint, forget, tryOpening } = useOpener();
  const chat = useChat(lobby.chat);
  const tables = inLobbyOrder(lobby.tables());
  useLobby(lobby);
  useCall(tables);
  // Whoever comes back in mid-match, as a phone does by itself, is meant for their seat, and so is their next tap.
  const [interrupted] = useState(() => {
    const live = tables.find(isPlayingLive);
    return live && <AtTable {...props} id={live.id} />;
  });
  const hasReturned = useRef(false);
  useLayoutEffect(() => {
    if (interrupted && !hasReturned.current) open(interrupted);
    hasReturned.current = true;
  });

  const rows = [...tables.map((table) => tableRow(props, table)), ...newTableRows(props, game)];
  const cursor = Math.max(
    0,
    rows.findIndex(({ key }) => key === picked),
  );
  const row = rows[cursor];
  const pages: Readonly<Record<string, ReactNode>> = {
    r: <Ratings lobby={lobby} game={game} />,
    h: <History lobby={lobby} />,
    w: <Members lobby={lobby} />,
    l: <PersonalLink lobby={lobby} />,
    '?': <Rules game={tables[cursor]?.game ?? game} />,
  };

  useKeys((key, ignore) => {
    const { name } = key;
    const moved = movedCursor(name, cursor, rows.length - 1, 10);
    const chosen =
      name === 'enter' || indexIn(name, 'row') === cursor
        ? row
        : /^[bn]$/.test(name) && rows.find((each) => each.key === name);
    forget();
    if (chat.press(key)) return;
    if (chosen) {
      pick(undefined);
      tryOpening(chosen.next);
    } else if (moved !== null) pick(rows[moved].key);
    else if (Object.hasOwn(pages, name)) open(pages[name]);
    else if (name === 'left' || name === 'right') {
      setGame(GAMES.at((GAMES.indexOf(game) + (name === 'left' ? -1 : 1)) % GAMES.length) ?? game);
      pick('b');
    } else ignore();
  }, chat.listener);

  const side = Math.max(24, Math.floor(area.columns / 3));
  const width = area.columns - side - 3;
  const noKey = canReturn
    ? []
    : [helpful('Your ssh has no key to know you by. l gives you a line that brings you back.')];
  const foot = chat.input
    ? chat.lines
    : complaint
      ? wrapped(alarm(complaint), area.columns)
      : [...noKey, ...wrapped(faint(shortened(row.about(), 2 * area.columns - 20)), area.columns)];
  const height = area.rows - 4 - foot.length;
  const lines = rows.flatMap((each, index) => [
    ...(each.heading === rows[index - 1]?.heading ? [] : [...(index > 0 ? [''] : []), strong(each.heading)]),
    index,
  ]);
  const list = inSight(lines, lines.indexOf(cursor), height).map((line) =>
    typeof line === 'string' ? line : listRow(line, shortened(rows[line].label, width - 3), line === cursor),
  );
  const people = sidePicture(lobby, { columns: side, rows: height });
  return (
    <Page
      title={lobby.clubName}
      corner={`you are ${lobby.name}`}
      columns={area.columns}
      {...(chat.input ?? {
        keys: [['enter', row.action], ...PAGE_KEYS],
        moreKeys: [
          ['↑↓', 'pick'],
          ['←→', 'game'],
          ['b', 'play bots'],
          ['n', 'new table'],
          ['?', 'rules'],
        ],
      })}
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
