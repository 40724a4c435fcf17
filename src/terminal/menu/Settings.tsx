import type { ReactNode } from 'react';
import { useState } from 'react';
import { SPEEDS } from '../../client/play/preferences.ts';
import { fieldValue } from '../../client/words/fields.ts';
import { LANGUAGE_NAMES } from '../../core/language/languages.ts';
import type { Message } from '../../core/language/message.ts';
import { m as placeholders } from '../../core/match/messages.en.ts';
import type { Settings } from '../../node/store/settings.ts';
import { alarm, faint } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { m as languages } from '../language.en.ts';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { fieldRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { Page } from '../widgets/Page.tsx';
import { useRedraw } from '../widgets/use-redraw.ts';
import { m } from './messages.en.ts';

interface Row {
  readonly label: Message;
  readonly value: string;
  readonly help: Message;
  change(by: 1 | -1): void;
}

export function SettingsScreen({ preferences }: { readonly preferences: LocalPreferences }): ReactNode {
  const { t, terminal, area, screen, open, back } = useNavigation();
  const [cursor, setCursor] = useState(0);
  const redraw = useRedraw();
  const { name, speed, marks, autoKnock = false, trouble } = preferences;

  function remember(changes: Settings): void {
    void preferences.remember?.(changes).then(redraw);
    redraw();
  }

  function takeName(wanted: string | undefined): boolean {
    remember({ name: wanted });
    back();
    return true;
  }

  const rows: Row[] = [
    {
      label: m.name,
      value: name ?? t(placeholders.you),
      help: m.nameHelp,
      change: () => open(<NamePrompt title={t(m.settings)} note={t(m.nameNote)} start={name} take={takeName} />),
    },
    {
      label: m.pace,
      value: fieldValue(t, speed),
      help: m.paceHelp,
      change: (by) => remember({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + by) % SPEEDS.length) }),
    },
    {
      label: m.mouse,
      value: fieldValue(t, screen.mouse),
      help: m.mouseHelp,
      change() {
        screen.mouse = !screen.mouse;
        remember({ mouse: screen.mouse });
      },
    },
    {
      label: m.marks,
      value: fieldValue(t, marks),
      help: m.marksHelp,
      change: () => remember({ marks: !marks }),
    },
    {
      label: m.autoKnock,
      value: fieldValue(t, autoKnock),
      help: m.autoKnockHelp,
      change: () => remember({ autoKnock: !autoKnock }),
    },
    {
      label: languages.setting,
      value: LANGUAGE_NAMES[terminal.language.id],
      help: languages.settingHelp,
      change: () => terminal.language.choose(terminal.language.next),
    },
  ];

  useKeys(({ name: key }, ignore) => {
    const moved = movedCursor(key, cursor, rows.length - 1, rows.length);
    if (key === 'esc') back();
    else if (['left', 'right', 'enter', ' ', `row:${cursor}`].includes(key))
      rows[cursor].change(key === 'left' ? -1 : 1);
    else if (moved !== null) setCursor(moved);
    else ignore();
  });

  return (
    <Page
      title={t(m.settings)}
      columns={area.columns}
      keys={[
        ['↑↓', tips.pick],
        ['←→ enter', tips.change],
        ['esc', tips.back],
      ]}
    >
      <Art>
        {[
          '',
          ...rows.map(({ label, value }, row) => fieldRow(row, t(label), value, row === cursor)),
          '',
          ...[t(rows[cursor].help), '', trouble ? alarm(t(trouble)) : faint(t(m.remembered))].flatMap((line) =>
            wrapped(line, area.columns),
          ),
        ]}
      </Art>
    </Page>
  );
}
