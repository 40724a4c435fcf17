// What is drawn on the felt, under the tiles.
import type { ReactNode } from 'react';
import type { Box, Point } from '../drawing.ts';

/** A hollow that tiles lie in. The viewer's own is tinted. */
export function Tray({ box, isOwn = false }: { box: Box; isOwn?: boolean }): ReactNode {
  const { x, y, width, height } = box;
  return (
    <rect
      x={x - width / 2}
      y={y - height / 2}
      width={width}
      height={height}
      rx={0.22}
      fill={isOwn ? 'var(--tile)' : 'black'}
      opacity={isOwn ? 0.1 : 0.16}
    />
  );
}

/** Where a tile will lie, or did. */
export function Outline({ box: { x, y, width, height } }: { box: Box }): ReactNode {
  return (
    <rect
      x={x - width / 2}
      y={y - height / 2}
      width={width}
      height={height}
      rx={0.14}
      fill="none"
      stroke="var(--tile)"
      strokeWidth={0.035}
      strokeDasharray="0.12 0.1"
      opacity={0.35}
    />
  );
}

/** Ties a place to a tile that it would take. */
export function Tie({ from, to, px }: { from: Point; to: Point; px: number }): ReactNode {
  const middle = (from.y + to.y) / 2;
  return (
    <g stroke="var(--accent)" fill="var(--accent)" strokeWidth={2 * px}>
      <path d={`M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`} fill="none" />
      <circle cx={to.x} cy={to.y} r={2.5 * px} />
    </g>
  );
}
