import { Box } from 'ink';
import type { ReactNode } from 'react';
import { faint, strong } from '../art/palette.ts';
import { padded, shortened, widthOf } from '../art/picture.ts';
import { useIsSeen } from '../terminal/Keys.tsx';
import { Art } from './Art.tsx';

/** A key, and what it does. */
export type KeyTip = readonly [key: string, action: string];

interface Props {
  readonly title: string;
  /** Set at the right of the title, which gives way to it. */
  readonly corner?: string;
  readonly columns: number;
  readonly keys: readonly KeyTip[];
  readonly children: ReactNode;
}

function keyLine(keys: readonly KeyTip[], columns: number): string {
  const tips = keys.map(([key, action]) => `${strong(key)} ${faint(action)}`);
  return widthOf(tips.join('   ')) <= columns ? tips.join('   ') : tips.join('  ');
}

/** Every screen has a title at the top and its keys at the bottom. */
export function Page({ title, corner = '', columns, keys, children }: Props): ReactNode {
  if (!useIsSeen()) return null;
  const titleWidth = columns - widthOf(corner);
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Art>{padded(strong(shortened(title, titleWidth - 2)), titleWidth) + corner}</Art>
      <Box flexDirection="column" flexGrow={1}>
        {children}
      </Box>
      <Art>{keyLine(keys, columns)}</Art>
    </Box>
  );
}
