import { type ReactNode, useState } from 'react';
import { readClock, USUAL_CLOCK } from '../../client/words/duration.ts';
import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { attempt } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import type { MemberEntry, SeatRequest } from '../../room/lobby-messages.ts';
import { isRated } from '../../room/rated.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { type Draft, type Field, fieldLabel, fieldValue, nudged, openOptions } from '../menu/draft.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { fieldRow, inSight, movedCursor } from '../widgets/list-cursor.ts';
import { Page } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { AtTable, type MemberProps } from './AtTable.tsx';

const CLOCKS = ['10s', '20s', USUAL_CLOCK, '90s', '3m', '10m', '1h', '8h', '1d', '3d', '7d'];
const MEMBERS_ON_OFFER = 30;

const choice = (key: string, choices: readonly string[], help: string): Field => ({
  key,
  kind: 'choice',
  choices,
  help,
});

/** The form for a table: the game, who sits where, the clock, and the game's own rules. */
export function NewTable({
  game: first,
  members,
  ...props
}: MemberProps & { readonly game: Game; readonly members: readonly MemberEntry[] }): ReactNode {
  const { lobby } = props;
  const { area, open, replace, back } = useNavigation();
  const [table, setTable] = useState<Draft>({ game: first.name, clock: USUAL_CLOCK });
  const [rules, setRules] = useState<Draft>({});
  const [cursor, setCursor] = useState(0);
  const { complaint, forget, trying } = useOpener();
  const [holders] = useState(() => {
    const others = members.filter(({ name }) => name !== lobby.state.name).slice(0, MEMBERS_ON_OFFER);
    return new Map<string, SeatRequest>([
      ['open', 'open'],
      ...others.map(({ name }) => [`kept for ${name}`, { member: name }] as const),
      ...LEVELS.map((level) => [`${level} bot`, level] as const),
    ]);
  });

  const game = gameNamed(String(table.game));
  const settled = attempt(() => game.settle(rules));
  const options: OptionValues = typeof settled === 'string' ? { ...game.settle({}), ...rules } : settled;
  const seatKeys = times(Number(options.players) - 1, (other) => `seat ${other + 2}`);
  const values: Draft = { ...Object.fromEntries(seatKeys.map((key) => [key, 'open'])), ...table, ...options };
  const own = openOptions(game);
  const fields = [
    choice(
      'game',
      GAMES.map(({ name }) => name),
      game.blurb.slice(0, -1),
    ),
    ...own.filter(({ key }) => key === 'players'),
    ...seatKeys.map((key) =>
      choice(key, [...holders.keys()], 'open to any member, kept for one, or given to a bot. You have seat 1'),
    ),
    choice(
      'clock',
      CLOCKS,
      'the time for each choice, after which a bot makes it. From 1h, forced moves play themselves',
    ),
    ...own.filter(({ key }) => key !== 'players'),
  ];
  const field = fields[cursor];

  function change(by: 1 | -1): void {
    const changed = { [field.key]: nudged(field, values[field.key], by) };
    if (own.includes(field)) setRules({ ...rules, ...changed });
    else setTable({ ...table, ...changed });
    if (field.key === 'game') setRules({});
  }

  const seats = ['me' as const, ...seatKeys.map((key) => holders.get(String(values[key])) ?? USUAL_LEVEL)];
  const request =
    typeof settled === 'string'
      ? null
      : { game: game.id, options: settled, seats, turnMs: readClock(String(table.clock)) };

  const levels = seats.map((seat) => LEVELS.find((level) => level === seat) ?? null);

  async function start(): Promise<void> {
    if (request) replace(<AtTable {...props} id={await lobby.ask('open', request)} />);
  }

  useKeys(({ name }, ignore) => {
    const moved = movedCursor(name, cursor, fields.length - 1, fields.length);
    forget();
    if (moved !== null) setCursor(moved);
    else if (name === 'left' || name === 'right') change(name === 'left' ? -1 : 1);
    else if (name === 'backspace') setRules({ ...rules, [field.key]: undefined });
    else if (name === 'enter') return trying(start);
    else if (name === 'r' || name === '?') open(<Rules game={game} />);
    else if (name === 'esc') back();
    else ignore();
  });

  const trouble = typeof settled === 'string' ? settled : complaint;
  const notes = wrapped(trouble ? alarm(trouble) : `${capitalised(field.help)}.`, area.columns);
  const lines = fields.map(({ key }, row) => fieldRow(row, fieldLabel(key), fieldValue(values[key]), row === cursor));
  return (
    <Page
      title="A new table"
      corner={request && isRated(game, request.options, levels) ? 'rated' : 'not rated'}
      columns={area.columns}
      keys={[
        ['enter', 'open it'],
        ['↑↓', 'pick'],
        ['←→', 'change'],
        ['bksp', 'default'],
        ['r', 'rules'],
        ['esc', 'back'],
      ]}
    >
      <Art>{['', ...inSight(lines, cursor, area.rows - notes.length - 4), '', ...notes]}</Art>
    </Page>
  );
}
