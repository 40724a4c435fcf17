import type { ReactNode } from 'react';
import { useState } from 'react';
import { asName, LONGEST_NAME } from '../../match/player-names.ts';
import { printable } from '../../util/text.ts';
import { alarm, chosen, faint } from '../art/palette.ts';
import { padded } from '../art/picture.ts';
import { Art, Middle } from '../parts/Art.tsx';
import type { KeyTip } from '../parts/Page.tsx';
import { Page } from '../parts/Page.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';

interface Props {
  readonly title: string;
  readonly keys?: readonly KeyTip[];
  /** What someone with no name is called. */
  readonly usual: string;
  readonly start?: string;
  /** Is given nothing if the field was left empty. False if the name will not do. */
  take(name: string | undefined): boolean;
}

const KEEP_OR_GO_BACK: readonly KeyTip[] = [
  ['enter', 'keep it'],
  ['esc', 'back'],
];

export function NamePrompt({ title, keys = KEEP_OR_GO_BACK, usual, start = '', take }: Props): ReactNode {
  const { area, back } = useNavigation();
  const [typed, setTyped] = useState(start);
  const [refused, setRefused] = useState(false);
  const add = (text: string): void =>
    setTyped([...(typed + printable(text.replace(/\s+/g, ' ')))].slice(0, LONGEST_NAME).join(''));

  useKeys(
    ({ name, text }) => {
      const wanted = typed.trim() === '' ? undefined : asName(typed);
      setRefused(name === 'enter' && (wanted === null || !take(wanted)));
      if (text) add(text);
      else if (name === 'backspace') setTyped([...typed].slice(0, -1).join(''));
      else if (name === 'esc') back();
    },
    { onPaste: add, typing: true },
  );

  return (
    <Page title={title} columns={area.columns} keys={keys}>
      <Middle>
        <Art>
          {[
            `What is your name?  ${chosen(padded(`${typed}_`, LONGEST_NAME + 1))}`,
            '',
            refused ? alarm('Please pick another name.') : faint(`With none, you are ${usual}.`),
          ]}
        </Art>
      </Middle>
    </Page>
  );
}
