import type { ReactNode } from 'react';
import { useState } from 'react';
import { asName, LONGEST_NAME } from '../../match/player-names.ts';
import { alarm, faint, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import type { KeyTip } from '../terminal/panel.ts';
import { Art, Middle } from './Art.tsx';
import { Page } from './Page.tsx';
import { fieldLine, withKey, withText } from './typing.ts';

interface Props {
  readonly title: string;
  readonly keys?: readonly KeyTip[];
  /** Under the field. */
  readonly note: string;
  readonly start?: string;
  readonly label?: string;
  /** Is given nothing if the field was left empty. False, or the reason, if the name will not do. */
  take(name: string | undefined): boolean | string;
}

/** Room for the question, and for a name in letters that are two columns wide. */
const NAME_FIELD_COLUMNS = 20 + 2 * LONGEST_NAME;

const KEEP_OR_GO_BACK: readonly KeyTip[] = [
  ['enter', 'keep it'],
  ['esc', 'back'],
];

export function NamePrompt({
  title,
  keys = KEEP_OR_GO_BACK,
  note,
  start = '',
  label = 'What is your name?',
  take,
}: Props): ReactNode {
  const { area, terminal, back } = useNavigation();
  const [value, setValue] = useState(start);
  const [verdict, setVerdict] = useState<boolean | string>(true);
  const field = { label, value, longest: LONGEST_NAME };
  useKeys(
    (key) => {
      const wanted = value.trim() === '' ? undefined : asName(value);
      setVerdict(key.name !== 'enter' || (wanted !== null && take(wanted)));
      if (key.name === 'esc') back();
      else setValue(withKey(field, key));
    },
    { onPaste: (text) => setValue(withText(field, text)), typing: true },
  );
  const remark = verdict === true ? faint(note) : alarm(verdict || 'Please pick another name.');
  // On a touch screen, the real field covers the title.
  const heading = terminal.panel ? [strong(title), ''] : [];
  return (
    <Page title={title} columns={area.columns} keys={keys} field={field}>
      <Middle>
        <Art>{[...heading, fieldLine(field, NAME_FIELD_COLUMNS), '', ...wrapped(remark, area.columns)]}</Art>
      </Middle>
    </Page>
  );
}
