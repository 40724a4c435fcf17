import type { ReactNode } from 'react';
import { useState } from 'react';
import { LONGEST_NAME } from '../../match/seats.ts';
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
  readonly keys: readonly KeyTip[];
  /** What someone with no name is called. */
  readonly usual: string;
  readonly start?: string;
  /** False if the name will not do. */
  take(typed: string): boolean;
}

export function NamePrompt({ title, keys, usual, start = '', take }: Props): ReactNode {
  const { area, back } = useNavigation();
  const [typed, setTyped] = useState(start);
  const [refused, setRefused] = useState(false);
  const add = (text: string): void =>
    setTyped([...(typed + printable(text.replace(/\s+/g, ' ')))].slice(0, LONGEST_NAME).join(''));

  useKeys(
    ({ name, text }) => {
      setRefused(name === 'enter' && !take(typed));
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
