import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Picture, widthOf } from '../drawing/picture.ts';

/** Lines that are already laid out: they are never wrapped or squeezed. */
export function Art({ children: picture }: { readonly children: Picture | string }): ReactNode {
  const lines = [picture].flat();
  return (
    <Box flexShrink={0} width={widthOf(lines)} height={lines.length}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}

/** Takes the room that is left over, and holds its children in the middle of it. */
export function Middle({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
      {children}
    </Box>
  );
}
