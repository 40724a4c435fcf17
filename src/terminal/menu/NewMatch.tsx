import { type ReactNode, useRef, useState } from 'react';
import { fieldsOf, rememberedDraft, rulesIn, setupOf, shortRoundsFor, valuesOf } from '../../client/menu/draft.ts';
import { faultInName, findRules, LONGEST_RULES_NAME } from '../../client/menu/house-rules.ts';
import { m } from '../../client/menu/set-up.en.ts';
import { m as fieldWords } from '../../client/words/fields.en.ts';
import { type Draft, type Field, fieldLabel, fieldValue, nudged, openOptions } from '../../client/words/fields.ts';
import { shellWord } from '../../client/words/flags.ts';
import type { Game, Seat } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Setup } from '../../core/match/match.ts';
import { Match } from '../../core/match/match.ts';
import { m as placeholders } from '../../core/match/messages.en.ts';
import { isHosted } from '../../core/match/seats.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { attempt, Failure } from '../../core/util/errors.ts';
import { clamp, replaced, times } from '../../core/util/lists.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { presenterFor } from '../../games/presenters.ts';
import { programName } from '../../node/program-name.ts';
import { savedRules, saveRules } from '../../node/store/settings.ts';
import { Rules } from '../analysis/position-pages.tsx';
import { alarm, chosen, faint, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { screenFor } from '../sessions/LocalMatch.tsx';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { playCommand } from '../shell-command.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { clickable } from '../tty/targets.ts';
import { Art } from '../widgets/Art.tsx';
import { fieldRow, inSight, movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { Page } from '../widgets/Page.tsx';

interface Props {
  readonly game: Game;
  readonly preferences: LocalPreferences;
  /** Of the people who last shared this keyboard. */
  readonly names?: readonly (string | undefined)[];
  /** Whether to begin with a seat for a friend. */
  readonly hosting?: boolean;
  /** Saved house rules to begin with, in place of the last set-up's. */
  readonly rules?: { readonly name: string; readonly given: Draft };
}

/** A line of the form: an option to change, or something that Enter opens. */
interface Row {
  readonly label: string;
  readonly value: string;
  readonly help: Message;
  readonly field?: Field;
  open?(): void;
}

/** The last attempt to save the rules. */
interface Kept {
  readonly name: string;
  readonly draft: Draft;
  readonly trouble: Message | null;
}

const WHO_PLAYS = ['players', 'humans', 'bots', 'guests', 'joinBy'];

/** Well past the limit, so that a name that is too long is refused, and not cut. */
const RULES_FIELD_LENGTH = 200;

const tidied = (name: string): string => name.normalize('NFC').trim().replace(/\s+/g, ' ');

function startButtons(t: Language, { target, rounds }: Draft, short: number | null): string {
  const usual = m.startMatch({ target: Number(target ?? 0), rounds: Number(rounds ?? 0) });
  return [
    clickable('start', `${chosen(' enter ')} ${t(usual)}`),
    ...(short ? [clickable('s', `${chosen(' s ')} ${t(m.startShort({ rounds: short }))}`)] : []),
  ].join('    ');
}

export function NewMatch({ game, preferences, names: lastNames = [], hosting = false, rules }: Props): ReactNode {
  const { t, area, open, replace, back } = useNavigation();
  const [seed] = useState(freshSeed);
  const [draft, setDraft] = useState<Draft>(() => ({
    ...(rules?.given ?? rememberedDraft(game, preferences.setups?.[game.id])),
    ...(hosting && { guests: 1 }),
  }));
  const [names, setNames] = useState(() =>
    times(8, (seat) => lastNames[seat] ?? (seat === 0 ? preferences.name : undefined)),
  );
  const [kept, setKept] = useState<Kept | undefined>(rules && { name: rules.name, draft, trouble: null });
  const [typed, setTyped] = useState('');
  const { mainOption } = presenterFor(game);
  const isDetail = (key: string): boolean => mainOption !== undefined && ![mainOption, ...WHO_PLAYS].includes(key);
  const [showsDetails, setShowsDetails] = useState(() => Object.keys(draft).some(isDetail));

  const setupFor = (wanted: Draft): Setup | Failure =>
    attempt(() => setupOf(game, wanted, seed, Number(wanted.humans) > 1 ? names : [preferences.name]));
  const setup = setupFor(draft);
  const short = shortRoundsFor(game);
  // While the choices clash, the defaults on show are those of the last set that worked.
  const lastValues = useRef<Draft>({});
  if (!(setup instanceof Failure)) lastValues.current = valuesOf(setup, draft);
  const values = setup instanceof Failure ? { ...lastValues.current, ...draft } : lastValues.current;

  function nameRow(seat: Seat): Row {
    function take(name: string | undefined): boolean {
      setNames(replaced(names, seat, name));
      back();
      return true;
    }
    const usual = t(placeholders.player({ number: seat + 1 }));
    return {
      label: t(m.name({ number: seat + 1 })),
      value: names[seat] ?? usual,
      help: m.nameHelp,
      open: () => open(<NamePrompt title={usual} note={t(m.nameNote({ usual }))} start={names[seat]} take={take} />),
    };
  }

  function saveRow(): Row {
    function take(name: string | undefined): boolean | string {
      if (name === undefined) return t(m.rulesNeedName);
      const fault = faultInName(name);
      if (fault) return t(fault);
      if (setup instanceof Failure) return t(setup.reason);
      const other = findRules(savedRules(), name);
      if (other && other.game !== game.id) return t(m.nameTaken({ name: quoted(other.name) }));
      void saveRules(name, { game: game.id, options: rulesIn(game, draft) }).then((trouble) =>
        setKept({ name, draft, trouble }),
      );
      back();
      return true;
    }
    const isKept = kept?.draft === draft && !kept.trouble;
    return {
      label: t(m.saveRules),
      value: isKept ? t(m.savedAs({ name: printable(kept.name) })) : '…',
      help:
        kept?.trouble ??
        (isKept ? m.savedHelp({ command: `${programName()} play --rules ${shellWord(kept.name)}` }) : m.saveRulesHelp),
      open: () =>
        open(
          <NamePrompt
            title={t(m.saveTitle)}
            label={t(m.saveLabel)}
            note={t(m.saveNote({ longest: LONGEST_RULES_NAME }))}
            start={kept?.name}
            longest={RULES_FIELD_LENGTH}
            tidy={tidied}
            take={take}
          />,
        ),
    };
  }

  const fields = fieldsOf(game).filter(({ key }) =>
    key === 'joinBy' ? values.guests : showsDetails || !isDetail(key),
  );
  const web = values.joinBy === 'browser';
  const rows = fields.flatMap((field): Row[] => [
    {
      label: fieldLabel(t, field.key),
      value: fieldValue(t, values[field.key]),
      help: field.help,
      field,
    },
    ...(field.key === 'humans' && Number(values.humans) > 1 ? times(Number(values.humans), nameRow) : []),
    ...(field.key === mainOption && !showsDetails
      ? [
          {
            label: t(fieldWords.moreRules),
            value: '…',
            help: m.moreRulesHelp({ key: mainOption }),
            open: () => setShowsDetails(true),
          },
        ]
      : []),
  ]);
  if (openOptions(game).length > 0) rows.push(saveRow());
  const [wanted, setCursor] = useState(() =>
    hosting
      ? rows.findIndex(({ field }) => field?.key === 'guests')
      : Math.max(
          0,
          rows.findIndex(({ field }) => mainOption && field?.key === mainOption),
        ),
  );
  const cursor = Math.min(wanted, rows.length - 1);
  const { field, help, open: openRow } = rows[cursor];

  function fill(text: string): void {
    const digits = text.normalize('NFKC').trim().replaceAll(',', '');
    if (field?.kind === 'number' && /^\d+$/.test(digits))
      setDraft({ ...draft, [field.key]: clamp(Number(digits), field.min, field.max) });
  }

  function start(chosenDraft: Draft): void {
    const chosenSetup = setupFor(chosenDraft);
    if (chosenSetup instanceof Failure) return;
    preferences.remember?.({ setups: { [game.id]: draft } });
    replace(screenFor(new Match(chosenSetup), preferences, { web }));
  }

  useKeys(
    ({ name }, ignore) => {
      const moved = movedCursor(name, cursor, rows.length - 1, rows.length);
      const digits = /^\d$/.test(name) ? typed + name : '';
      setTyped(digits);
      if (openRow && ['enter', 'left', 'right', `row:${cursor}`].includes(name)) openRow();
      else if (moved !== null) setCursor(moved);
      else if (field && (name === 'left' || name === 'right')) {
        setDraft({ ...draft, [field.key]: nudged(field, values[field.key], name === 'left' ? -1 : 1) });
      } else if (digits) {
        fill(digits);
      } else if (field && name === 'backspace') {
        const { [field.key]: _dropped, ...rest } = draft;
        setDraft(rest);
      } else if (name === 'enter' || name === 'start') start(draft);
      else if (name === 's' && short) start({ ...draft, target: undefined, rounds: short });
      else if (name === '?' || name === 'r') open(<Rules game={game} />);
      else if (name === 'esc') back();
      else ignore();
    },
    { onPaste: fill },
  );

  const lines = rows.map(({ label, value }, row) => fieldRow(row, label, value, row === cursor));
  const details = game.options
    .filter(({ key }) => isDetail(key) && values[key])
    .map(({ key }) => ({ key, value: fieldValue(t, values[key]) }));
  const about = t(
    mainOption && field?.key === mainOption && !showsDetails
      ? m.aboutWithDetails({ help, details })
      : fieldWords.about({ help }),
  );
  const outcome =
    setup instanceof Failure
      ? alarm(t(setup.reason))
      : `${faint(t(m.sameFromAShell))}\n${strong([playCommand(setup), ...(isHosted(setup.seats) ? preferences.hosting.flags(web) : [])].join(' '))}`;
  const notes = [about, '', ...outcome.split('\n')].flatMap((line) => wrapped(line, area.columns));
  return (
    <Page
      title={t(m.title({ game: game.name, blurb: game.blurb }))}
      columns={area.columns}
      keys={[
        ['enter', openRow ? tips.open : m.startTip],
        ['↑↓', tips.pick],
        ['←→ 0-9', tips.change],
        ['bksp', m.defaultTip],
        ['r', tips.rules],
        ['esc', tips.back],
      ]}
    >
      <Art>
        {[
          '',
          startButtons(t, values, short),
          '',
          ...inSight(lines, cursor, area.rows - notes.length - 6),
          '',
          ...notes,
        ]}
      </Art>
    </Page>
  );
}
