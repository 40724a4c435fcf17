import { Box } from 'ink';
import type { ReactNode } from 'react';
import { createElement, memo } from 'react';
import { type Picture, widthOf } from '../drawing/picture.ts';

/** The element behind Ink's `Text`, which unlike `Text` takes a size. It then needs no box round it, and no measuring. */
const FixedText = memo(({ text }: { readonly text: string }) => {
  const lines = text.split('\n');
  return createElement('ink-text', { style: { flexShrink: 0, width: widthOf(lines), height: lines.length } }, text);
});

/** Lines that are already laid out: they are never wrapped or squeezed. */
export function Art({ children: picture }: { readonly children: Picture | string }): ReactNode {
  const lines = [picture].flat();
  return lines.length > 0 && <FixedText text={lines.join('\n')} />;
}

/** Takes the room that is left over, and holds its children in the middle of it. */
export function Middle({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
      {children}
    </Box>
  );
}
