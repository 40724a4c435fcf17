import type { CSSProperties, ReactNode } from 'react';
import { UnseenTiles } from '../../../client/words/unseen-tiles.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import { Tile } from '../../board/Tile.tsx';
import type { Live } from '../live.ts';
import { faceIn } from '../TileRow.tsx';
import { m } from './messages.en.ts';

const trackerOf = ({ controls: { playback }, narrator }: Live): UnseenTiles =>
  new UnseenTiles(playback.seen, narrator.names, playback.shown);

/** The whole set, with what has been seen dimmed: a column for each total, or for each higher half. */
export function UnseenGrid({ live }: { readonly live: Live }): ReactNode {
  const { game, options } = live.controls.playback.seen;
  const tracker = trackerOf(live);
  const set = [...new Set(game.tilesInShuffle(options, 0) as readonly Domino[])].sort((a, b) => a.id - b.id);
  const columnOf = ({ pips, high }: Domino): number => (tracker.tracksTotals ? pips : high);
  const columns = [...new Set(set.map(columnOf))].sort((a, b) => a - b);

  function cell(tile: Domino): ReactNode {
    const copies = tracker.unseen.filter((each) => each === tile).length;
    return (
      <span key={tile.id} data-seen={copies === 0}>
        <Tile face={faceIn(game, tile)} turn={columns.length > 7 ? 0 : 270} />
        {copies > 1 && live.t(m.twins)}
      </span>
    );
  }
  return (
    <div className="tracker felt" role="img" aria-label={tracker.inWords().join(' ')}>
      <div style={{ '--halves': columns.length * (columns.length > 7 ? 1.14 : 2.2) } as CSSProperties}>
        {columns.map((column) => (
          <div key={column}>
            <b>{column}</b>
            {set.filter((tile) => columnOf(tile) === column).map(cell)}
          </div>
        ))}
      </div>
    </div>
  );
}

export function Tracker({ live }: { readonly live: Live }): ReactNode {
  const tracker = trackerOf(live);
  return (
    <>
      <UnseenGrid live={live} />
      <p className="note">{live.t(m.trackerLegend)}</p>
      {(tracker.tracksTotals ? tracker.handPips() : tracker.facts()).map((fact) => (
        <p key={fact} className="tracker-fact">
          {fact}
        </p>
      ))}
    </>
  );
}
