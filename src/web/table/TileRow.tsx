import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { highestFirst } from '../../games/shared/hands.ts';
import { Tile } from '../board/Tile.tsx';
import type { Face } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';

/** A game's emblem is of its own tiles, and so tells whether they are Chinese. */
export function faceIn(game: Game, { high, low }: Domino): Face {
  const [sample] = drawingOf(game).emblem;
  return { ...(sample.kind === 'domino' && sample), kind: 'domino', halves: [high, low] };
}

/** Some dominoes side by side, face up. */
export function TileRow({ game, tiles }: { readonly game: Game; readonly tiles: readonly Domino[] }): ReactNode {
  const sorted = highestFirst(tiles);
  return (
    tiles.length > 0 && (
      <div className="tile-row" role="img" aria-label={namesOf(sorted).join(', ')}>
        {sorted.map((tile, index) => (
          <Tile key={index} face={faceIn(game, tile)} />
        ))}
      </div>
    )
  );
}
