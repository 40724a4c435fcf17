import type { ReactNode } from 'react';
import { memo, useLayoutEffect, useRef } from 'react';
import type { Piece, Point } from '../tables/drawing.ts';
import { HALF, TileShape } from './Tile.tsx';

const SLIDE: KeyframeAnimationOptions = { duration: 380, easing: 'cubic-bezier(0.2, 0.7, 0.2, 1)' };

const transformOf = ({ x, y }: Point, turn = 0, scale = 1): string =>
  `translate(${x * HALF}px, ${y * HALF}px) rotate(${turn}deg) scale(${scale})`;

const Placed = memo(
  (piece: Piece): ReactNode => (
    <g className="piece" data-piece={piece.id} style={{ transform: transformOf(piece, piece.turn, piece.scale) }}>
      <TileShape face={piece.face} turn={piece.turn} look={piece.look} />
    </g>
  ),
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

interface Props {
  readonly pieces: readonly Piece[];
  /** Where in the scene a new piece comes from. Null if it is only to appear. */
  originOf(id: string): Point | null;
}

/** The tiles on the table. One that is new slides in, and the style sheet slides one that has moved. */
export function Pieces({ pieces, originOf }: Props): ReactNode {
  const group = useRef<SVGGElement>(null);
  const known = useRef<ReadonlySet<string> | null>(null);
  useLayoutEffect(() => {
    const before = known.current;
    known.current = new Set(pieces.map(({ id }) => id));
    if (!before || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    pieces.forEach(({ id, turn = 0, from }, index) => {
      if (before.has(id)) return;
      const origin = from ?? originOf(id);
      // An upright tile turns the short way round.
      const start = origin ? { transform: transformOf(origin, turn === 270 ? 360 : 0) } : { opacity: 0 };
      group.current?.children[index].animate([{ ...start, offset: 0 }], SLIDE);
    });
  });
  return (
    <g ref={group}>
      {pieces.map((piece) => (
        <Placed key={piece.id} {...piece} />
      ))}
    </g>
  );
}
