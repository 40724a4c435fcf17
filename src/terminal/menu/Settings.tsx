import type { ReactNode } from 'react';
import { useState } from 'react';
import { SPEEDS } from '../../client/play/preferences.ts';
import type { Settings } from '../../node/store/settings.ts';
import { alarm, faint } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { fieldRow, movedCursor } from '../widgets/list-cursor.ts';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { Page } from '../widgets/Page.tsx';
import { useRedraw } from '../widgets/use-redraw.ts';

interface Row {
  readonly label: string;
  readonly value: string;
  readonly help: string;
  change(by: 1 | -1): void;
}

const onOrOff = (on: boolean): string => (on ? 'on' : 'off');

export function SettingsScreen({ preferences }: { readonly preferences: LocalPreferences }): ReactNode {
  const { area, screen, open, back } = useNavigation();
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
      label: 'Name',
      value: name ?? 'You',
      help: 'What you are called at the table, and to your guests.',
      change: () => open(<NamePrompt title="Settings" note='With none, you are "You".' start={name} take={takeName} />),
    },
    {
      label: 'Pace',
      value: speed,
      help: 'How quickly the bots move. At the table, p changes it.',
      change: (by) => remember({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + by) % SPEEDS.length) }),
    },
    {
      label: 'Mouse',
      value: onOrOff(screen.mouse),
      help: 'On, a click picks and plays. Off, the mouse selects text as usual. At the table, x changes it.',
      change() {
        screen.mouse = !screen.mouse;
        remember({ mouse: screen.mouse });
      },
    },
    {
      label: 'Marks',
      value: onOrOff(marks),
      help: 'On, a tile shows what it would score, as in +30. Off, you find that yourself. At the table, k changes it.',
      change: () => remember({ marks: !marks }),
    },
    {
      label: 'Auto-knock',
      value: onOrOff(autoKnock),
      help: 'On, when nothing fits, your knock or your draws play themselves. Off, they wait for Enter.',
      change: () => remember({ autoKnock: !autoKnock }),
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
      title="Settings"
      columns={area.columns}
      keys={[
        ['↑↓', 'pick'],
        ['←→ enter', 'change'],
        ['esc', 'back'],
      ]}
    >
      <Art>
        {[
          '',
          ...rows.map(({ label, value }, row) => fieldRow(row, label, value, row === cursor)),
          '',
          ...[
            rows[cursor].help,
            '',
            trouble ? alarm(trouble) : faint('These are remembered. A flag wins over them.'),
          ].flatMap((line) => wrapped(line, area.columns)),
        ]}
      </Art>
    </Page>
  );
}
