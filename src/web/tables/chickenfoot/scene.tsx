import type { ReactNode } from 'react';
import { isDouble } from '../../../core/tiles/domino.ts';
import { type FootMove, type FootView, openNumbers } from '../../../games/chickenfoot/state.ts';
import { ahead, boxAround, cornersOf } from '../chain/geometry.ts';
import { pieceAt, placeAt, Vacancy } from '../chain/pieces.tsx';
import type { Label, Scene, TableProps } from '../drawing.ts';
import { liftedMoves } from '../shared/moves.ts';
import { type Way, Yard } from './yard.ts';

/** The least that is in sight round the engine, so that the first few tiles do not each zoom the table. */
const LEAST = [-4, 4].map((reach) => ({ x: reach, y: reach }));
const MARGIN = 0.4;

/** Joins a tile that lies apart to the end that it was played on. */
function Thread({ way: { apartFrom, tip, ...pose } }: { readonly way: Way }): ReactNode {
  if (!apartFrom) return null;
  const near = tip.isDouble ? pose : ahead(pose, pose.turn, -0.5);
  return (
    <path
      d={`M${apartFrom.x} ${apartFrom.y}L${near.x} ${near.y}`}
      stroke="var(--ink-faint)"
      strokeWidth={0.14}
      strokeDasharray="0 0.26"
      strokeLinecap="round"
    />
  );
}

export function footScene(
  { view: { table }, choice }: TableProps<FootView, FootMove>,
  aspect: number,
): Scene<FootMove> {
  const yard = new Yard(table, aspect);
  const { foot, newest, doubles } = table;
  const lifted = liftedMoves(choice).flatMap((move) =>
    move.tile && move.on !== null
      ? { move, tile: move.tile, on: move.on, way: yard.next(move.on, isDouble(move.tile)) }
      : [],
  );
  const open = foot ? [] : openNumbers(table);
  const coming = open.flatMap((number) => [
    yard.next(number, false),
    ...(doubles & (1 << number) ? [] : [yard.next(number, true)]),
  ]);
  const vacant = yard.toes.slice(lifted.length);
  const labels: Label[] = [
    ...vacant.map(({ x, y }): Label => ({ x, y, text: String(foot?.number), look: 'warning' })),
    ...open
      .filter((number) => !lifted.some(({ on }) => on === number))
      .flatMap((number): Label[] => {
        const tip = yard.endShowing(number)?.tip;
        return tip ? [{ ...ahead(tip, tip.heading, 1.15), text: String(number), look: 'strong' }] : [];
      }),
  ];
  return {
    pieces: yard.tiles.map((laid) => pieceAt(laid, laid.tile, laid.near, laid.tile === newest?.tile)),
    places: lifted.map(({ way, tile, on, move }) => placeAt(way, tile, on, move)),
    labels,
    bounds: boxAround([...LEAST, ...[...yard.tiles, ...yard.toes, ...coming].flatMap(cornersOf)], MARGIN),
    backdrop: (
      <>
        {[...yard.tiles, ...lifted.map(({ way }) => way)].map((way) => (
          <Thread key={`${way.x} ${way.y}`} way={way} />
        ))}
        {vacant.map((toe) => (
          <Vacancy key={toe.turn} pose={toe} urgent />
        ))}
      </>
    ),
  };
}
