import { type ReactNode, useRef, useState } from 'react';
import type { Game } from '../../games/game.ts';
import { flagOf, type OptionValue } from '../../games/options.ts';
import { Match } from '../../match/match.ts';
import { isHosted } from '../../match/seats.ts';
import { freshSeed } from '../../tiles/shuffle.ts';
import { attempt } from '../../util/errors.ts';
import { clamp } from '../../util/lists.ts';
import { capitalised, counted, grouped } from '../../util/text.ts';
import { alarm, chosen, faint, strong } from '../art/palette.ts';
import { wrapped } from '../art/picture.ts';
import { Art } from '../parts/Art.tsx';
import { fieldRow, inSight, movedCursor } from '../parts/list-cursor.ts';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { clickable } from '../terminal/targets.ts';
import { playCommand } from '../text/command.ts';
import { type Draft, fieldsOf, nudged, rememberedDraft, setupOf, shortRoundsFor, valuesOf } from './draft.ts';
import { screenFor } from './LocalMatch.tsx';
import { Rules } from './pages.tsx';

const shown = (value: OptionValue | undefined): string =>
  value === true ? 'on' : String(value || (value === 0 ? 0 : 'off'));

interface Props {
  readonly game: Game;
  readonly preferences: Preferences;
  /** Whether to begin with a seat for a friend. */
  readonly hosting?: boolean;
}

export function NewMatch({ game, preferences, hosting = false }: Props): ReactNode {
  const { area, open, replace, back } = useNavigation();
  const [seed] = useState(freshSeed);
  const [draft, setDraft] = useState<Draft>(() => ({
    ...rememberedDraft(game, preferences),
    ...(hosting && { guests: 1 }),
  }));
  const [typed, setTyped] = useState('');
  const fields = fieldsOf(game);
  const [cursor, setCursor] = useState(hosting ? fields.length - 1 : 0);
  const field = fields[cursor];
  const setup = attempt(() => setupOf(game, draft, seed, preferences.name));
  const short = shortRoundsFor(game);
  // While the choices clash, the defaults on show are those of the last set that worked.
  const lastValues = useRef<Draft>({});
  if (typeof setup !== 'string') lastValues.current = valuesOf(setup, draft);
  const values = typeof setup === 'string' ? { ...lastValues.current, ...draft } : lastValues.current;

  function fill(text: string): void {
    const digits = text.normalize('NFKC').trim().replaceAll(',', '');
    if (field.kind === 'number' && /^\d+$/.test(digits))
      setDraft({ ...draft, [field.key]: clamp(Number(digits), field.min, field.max) });
  }

  function start(chosenDraft: Draft): void {
    const wanted = attempt(() => setupOf(game, chosenDraft, seed, preferences.name));
    if (typeof wanted === 'string') return;
    preferences.remember?.({ setups: { [game.id]: draft } });
    replace(screenFor(new Match(wanted), preferences));
  }

  useKeys(
    ({ name }, shrug) => {
      const moved = movedCursor(name, cursor, fields.length - 1, fields.length);
      const digits = /^\d$/.test(name) ? typed + name : '';
      setTyped(digits);
      if (moved !== null) setCursor(moved);
      else if (name === 'left' || name === 'right') {
        setDraft({ ...draft, [field.key]: nudged(field, values[field.key], name === 'left' ? -1 : 1) });
      } else if (digits) {
        fill(digits);
      } else if (name === 'backspace') {
        const { [field.key]: _dropped, ...rest } = draft;
        setDraft(rest);
      } else if (name === 'enter') start(draft);
      else if (name === 's' && short) start({ ...draft, target: undefined, rounds: short });
      else if (name === '?' || name === 'r') open(<Rules game={game} />);
      else if (name === 'esc') back();
      else shrug();
    },
    { onPaste: fill },
  );

  const rows = fields.map(({ key }, row) =>
    fieldRow(row, capitalised(flagOf(key).slice(2).replace('-', ' ')), shown(values[key]), row === cursor),
  );
  const { target, rounds } = values;
  const length = [target && `to ${grouped(Number(target))}`, rounds && `of ${counted(Number(rounds), 'round')}`]
    .filter(Boolean)
    .join(', or ');
  const starts = [
    clickable('enter', `${chosen(' enter ')} start a match ${length}`),
    ...(short ? [clickable('s', `${chosen(' s ')} a short one, of ${counted(short, 'round')}`)] : []),
  ];
  const outcome =
    typeof setup === 'string'
      ? alarm(setup)
      : `${faint('The same match from a shell:')}\n${strong([playCommand(setup), ...(isHosted(setup.seats) ? preferences.hostFlags : [])].join(' '))}`;
  const notes = [`${capitalised(field.help)}.`, '', ...outcome.split('\n')].flatMap((line) =>
    wrapped(line, area.columns),
  );
  return (
    <Page
      title={`${game.name}: ${game.blurb}`}
      columns={area.columns}
      keys={[
        ['enter', 'start'],
        ['↑↓', 'pick'],
        ['←→ 0-9', 'change'],
        ['bksp', 'default'],
        ['r', 'rules'],
        ['esc', 'back'],
      ]}
    >
      <Art>{['', starts.join('    '), '', ...inSight(rows, cursor, area.rows - notes.length - 6), '', ...notes]}</Art>
    </Page>
  );
}
