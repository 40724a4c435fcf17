import type { ReactElement } from 'react';
import type { Game } from '../../core/game/game.ts';
import { Tile } from '../board/Tile.tsx';
import type { Face } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';

const ANY_GAME: readonly Face[] = [
  { kind: 'domino', halves: [5, 3] },
  { kind: 'domino', halves: [6, 6] },
  { kind: 'domino', halves: [4, 1] },
];

/** A few tiles that stand for a game, or for them all. */
export const Emblem = ({ game }: { readonly game?: Game }): ReactElement => (
  <span className="emblem">
    {(game ? drawingOf(game).emblem : ANY_GAME).map((face, index) => (
      <Tile key={index} face={face} />
    ))}
  </span>
);
