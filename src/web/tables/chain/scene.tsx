import { type Domino, isDouble, shows } from '../../../core/tiles/domino.ts';
import { type Arm, type Chain, openArms, openNumber, tipOf } from '../../../games/chain/chain.ts';
import { drawableIn } from '../../../games/chain/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { Box, Point, Scene, TableProps } from '../drawing.ts';
import { liftedMoves } from '../shared/moves.ts';
import { boxAround, cornersOf } from './geometry.ts';
import { ChainLayout } from './layout.ts';
import { pieceAt, placeAt, Vacancy } from './pieces.tsx';

export type ChainProps = TableProps<ChainView, ChainMove>;

const MARGIN = 0.3;
/** The least that is in sight on each side of the middle, so that the first few tiles do not each zoom the table. */
const LEAST: Point = { x: 4.5, y: 2 };

/** Every end that takes the tile. Of two with the same effect only one is on offer, but the player may choose either. */
const endsFor = (chain: Chain | null, tile: Domino): (Arm | null)[] =>
  chain ? openArms(chain).filter((arm) => shows(tile, openNumber(chain, arm))) : [null];

/** The tiles and wherever the next may lie, mirrored in the middle so that it stays there. */
function boundsOf(layout: ChainLayout, chain: Chain | null): Box {
  const { middle } = layout;
  const coming = (chain ? openArms(chain) : []).flatMap((arm) => [layout.next(arm, false), layout.next(arm, true)]);
  const points = [...[...layout.tiles, ...coming].flatMap(cornersOf), { x: middle.x + LEAST.x, y: middle.y + LEAST.y }];
  return boxAround([...points, ...points.map(({ x, y }) => ({ x: 2 * middle.x - x, y: 2 * middle.y - y }))], MARGIN);
}

export function chainScene(
  { view: { table, options }, choice }: ChainProps,
  aspect: number,
  mark: (move: ChainMove) => string | undefined,
): Scene<ChainMove> {
  const { chain } = table;
  const tiles = options.players * options.hand + drawableIn(options);
  const layout = new ChainLayout({ aspect, tiles, spins: options.spinner === true }, chain);
  const offered = liftedMoves(choice);
  const tile = offered[0]?.tile;
  const places = tile
    ? endsFor(chain, tile).map((end) => {
        const move = offered.find((each) => each.end === end) ?? { kind: 'play', tile, end };
        const near = chain && end ? openNumber(chain, end) : tile.high;
        return { ...placeAt(layout.next(end, isDouble(tile)), tile, near, move), mark: mark(move) };
      })
    : [];
  const unstarted = chain ? openArms(chain).filter((arm) => !tipOf(chain, arm)) : [null];
  return {
    pieces: layout.tiles.map((laid) => pieceAt(laid, laid.tile, laid.near, laid.tile === chain?.tile)),
    places,
    labels: [],
    bounds: boundsOf(layout, chain),
    backdrop: unstarted
      .filter((arm) => !places.some(({ move }) => move.end === arm))
      .map((arm) => <Vacancy key={arm} pose={layout.next(arm, false)} />),
  };
}
