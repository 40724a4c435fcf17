import type { ReactNode } from 'react';
import { useState } from 'react';
import { m as guest } from '../../client/play/guest.en.ts';
import { asName, LONGEST_NAME } from '../../core/match/player-names.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { alarm, faint } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from './Art.tsx';
import { m } from './messages.en.ts';
import { Page } from './Page.tsx';
import { fieldLine, withKey, withText } from './typing.ts';

interface Props {
  readonly title: string;
  readonly keys?: readonly KeyTip[];
  /** Under the field. */
  readonly note: string;
  readonly start?: string;
  readonly label?: string;
  /** For a name that is not a player's: the most that can be typed, and what to make of it. */
  readonly longest?: number;
  readonly tidy?: (typed: string) => string | null;
  /** Is given nothing if the field was left empty. False, or the reason, if the name will not do. */
  take(name: string | undefined): boolean | string | Promise<boolean | string>;
}

const QUESTION_COLUMNS = 20;

const KEEP_OR_GO_BACK: readonly KeyTip[] = [
  ['enter', m.keepIt],
  ['esc', m.back],
];

export function NamePrompt({
  title,
  keys = KEEP_OR_GO_BACK,
  note,
  start = '',
  label,
  longest = LONGEST_NAME,
  tidy = asName,
  take,
}: Props): ReactNode {
  const { t, area, back } = useNavigation();
  const [value, setValue] = useState(start);
  const [verdict, setVerdict] = useState<boolean | string>(true);
  const field = { label: label ?? t(guest.askName), value, longest };
  // A letter may be two columns wide.
  const fieldColumns = Math.min(area.columns, QUESTION_COLUMNS + 2 * longest);
  useKeys(
    (key) => {
      const wanted = value.trim() === '' ? undefined : tidy(value);
      if (key.name === 'enter') return Promise.resolve(wanted !== null && take(wanted)).then(setVerdict);
      setVerdict(true);
      return key.name === 'esc' ? back() : setValue(withKey(field, key));
    },
    { onPaste: (text) => setValue(withText(field, text)), typing: true },
  );
  const remark = verdict === true ? faint(note) : alarm(verdict || t(guest.pickAnotherName));
  return (
    <Page title={title} columns={area.columns} keys={keys}>
      <Middle>
        <Art>{[fieldLine(field, fieldColumns), '', ...wrapped(remark, area.columns)]}</Art>
      </Middle>
    </Page>
  );
}
