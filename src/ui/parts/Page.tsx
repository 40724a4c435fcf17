import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import { faint, helpful, strong } from '../art/palette.ts';
import { padded, shortened, widthOf } from '../art/picture.ts';
import { Shrugged, useIsSeen } from '../terminal/Keys.tsx';
import { clickable } from '../terminal/targets.ts';
import { Art } from './Art.tsx';

/** A key, and what it does. */
export type KeyTip = readonly [key: string, action: string];

export const when = (wanted: unknown, ...keys: KeyTip[]): KeyTip[] => (wanted ? keys : []);

interface Props {
  readonly title: string;
  /** Set at the right of the title, which gives way to it. */
  readonly corner?: string;
  readonly columns: number;
  readonly keys: readonly KeyTip[];
  readonly children: ReactNode;
}

const IDLE_KEY = 'That key does nothing here. The bottom line has the ones that do.';

const ARROWS: Readonly<Record<string, string>> = { '←': 'left', '→': 'right', '↑': 'up', '↓': 'down' };
const SPELT: Readonly<Record<string, string>> = { space: ' ', bksp: 'backspace' };

/** A tip can be clicked, and so can each of its arrows. */
function tipText([key, action]: KeyTip): string {
  if (/^([a-z]+|\?)$/.test(key)) return clickable(SPELT[key] ?? key, `${strong(key)} ${faint(action)}`);
  return `${strong(key.replace(/[←→↑↓]/g, (arrow) => clickable(ARROWS[arrow], arrow)))} ${faint(action)}`;
}

function keyLine(keys: readonly KeyTip[], columns: number): string {
  const tips = keys.map(tipText);
  return widthOf(tips.join('   ')) <= columns ? tips.join('   ') : tips.join('  ');
}

/** Every screen has a title at the top and its keys at the bottom. */
export function Page({ title, corner = '', columns, keys, children }: Props): ReactNode {
  const shrugged = useContext(Shrugged);
  if (!useIsSeen()) return null;
  const titleWidth = columns - widthOf(corner);
  const heading = shrugged ? helpful(IDLE_KEY) : padded(strong(shortened(title, titleWidth - 2)), titleWidth) + corner;
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Art>{heading}</Art>
      <Box flexDirection="column" flexGrow={1}>
        {children}
      </Box>
      <Art>{keyLine(keys, columns)}</Art>
    </Box>
  );
}
