import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { CLOCKS, entryFor, wouldBeRated } from '../../client/club/tables.ts';
import { m as setUp } from '../../client/menu/set-up.en.ts';
import { readClock, USUAL_CLOCK } from '../../client/words/duration.ts';
import { m as fieldWords } from '../../client/words/fields.en.ts';
import { type Draft, type Field, fieldLabel, fieldValue, nudged, openOptions } from '../../client/words/fields.ts';
import { seatText } from '../../client/words/lobby-text.ts';
import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { LEVELS, USUAL_LEVEL } from '../../core/match/seats.ts';
import { attempt, Failure } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import type { MemberEntry, SeatRequest } from '../../room/lobby-messages.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { fieldRow, inSight, movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { Page } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { AtTable, type MemberProps } from './AtTable.tsx';
import { m } from './screens.en.ts';

const MEMBERS_ON_OFFER = 30;

const choice = (key: string, choices: readonly string[], help: Message): Field => ({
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
  const { t, area, open, replace, back } = useNavigation();
  const [table, setTable] = useState<Draft>({ game: first.id, clock: USUAL_CLOCK });
  const [rules, setRules] = useState<Draft>({});
  const [cursor, setCursor] = useState(0);
  const { complaint, forget, trying } = useOpener();
  const [holders] = useState(() => {
    const others = members.filter(({ name }) => name !== lobby.state.name).slice(0, MEMBERS_ON_OFFER);
    return new Map<string, SeatRequest>([
      ['open', 'open'],
      ...others.map(({ name }) => [`member:${name}`, { member: name }] as const),
      ...LEVELS.map((level) => [level, level] as const),
    ]);
  });

  const game = gameNamed(String(table.game));
  const settled = attempt(() => game.settle(rules));
  const options: OptionValues = settled instanceof Failure ? { ...game.settle({}), ...rules } : settled;
  const seatKeys = times(Number(options.players) - 1, (other) => `seat ${other + 2}`);
  const values: Draft = { ...Object.fromEntries(seatKeys.map((key) => [key, 'open'])), ...table, ...options };
  const ruleFields = openOptions(game);
  const fields = [
    choice(
      'game',
      GAMES.map(({ id }) => id),
      game.blurb,
    ),
    ...ruleFields.filter(({ key }) => key === 'players'),
    ...seatKeys.map((key) => choice(key, [...holders.keys()], m.seatHelp)),
    choice('clock', CLOCKS, club.clockHelp),
    ...ruleFields.filter(({ key }) => key !== 'players'),
  ];
  const field = fields[cursor];

  function change(by: 1 | -1): void {
    const changed = { [field.key]: nudged(field, values[field.key], by) };
    if (ruleFields.includes(field)) setRules({ ...rules, ...changed });
    else setTable({ ...table, ...changed });
    if (field.key === 'game') setRules({});
  }

  const seats = ['me' as const, ...seatKeys.map((key) => holders.get(String(values[key])) ?? USUAL_LEVEL)];
  const request =
    settled instanceof Failure
      ? null
      : { game: game.id, options: settled, seats, turnMs: readClock(String(table.clock)) };

  function labelAndValue(key: string): [string, string] {
    const seat = seatKeys.indexOf(key) + 1;
    if (seat > 0) return [t(club.seat({ number: seat + 1 })), seatText(t, entryFor(seats[seat]))];
    return [fieldLabel(t, key), key === 'game' ? t(game.name) : fieldValue(t, values[key])];
  }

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

  const trouble = settled instanceof Failure ? t(settled.reason) : complaint;
  // A game's blurb is a whole sentence already.
  const help = field.key === 'game' ? field.help : fieldWords.about({ help: field.help });
  const notes = wrapped(trouble ? alarm(trouble) : t(help), area.columns);
  const lines = fields.map(({ key }, row) => fieldRow(row, ...labelAndValue(key), row === cursor));
  return (
    <Page
      title={t(club.newTable)}
      corner={t(request && wouldBeRated(request) ? club.rated : club.notRated)}
      columns={area.columns}
      keys={[
        ['enter', m.openItTip],
        ['↑↓', widgets.pick],
        ['←→', widgets.change],
        ['bksp', setUp.defaultTip],
        ['r', widgets.rules],
        ['esc', widgets.back],
      ]}
    >
      <Art>{['', ...inSight(lines, cursor, area.rows - notes.length - 4), '', ...notes]}</Art>
    </Page>
  );
}
