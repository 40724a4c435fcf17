import { extended, openArms, openNumber } from '../games/chain/chain.ts';
import { countOf } from '../games/chain/count.ts';
import type { ChainMove, ChainView } from '../games/chain/state.ts';
import type { Hand } from '../games/rounds.ts';
import { type Domino, shows } from '../tiles/domino.ts';
import { best, sum } from '../util/lists.ts';
import { chainTheme, type Laid, unseenTiles } from './chain-facts.ts';
import { some, type Theme } from './theme.ts';

/** For a game in which the count of the ends scores `pointsIn` it. */
export function countingThemes(pointsIn: (count: number) => number): Theme<ChainView, ChainMove>[] {
  function pointsWith({ options }: ChainView, { chain }: Laid, tile: Domino): number {
    const arms = openArms(chain).filter((arm) => shows(tile, openNumber(chain, arm)));
    return Math.max(0, ...arms.map((arm) => pointsIn(countOf(extended(chain, tile, arm, options.spinner)))));
  }
  const scorers = (view: ChainView, laid: Laid, tiles: Hand): Domino[] =>
    tiles.filter((tile) => pointsWith(view, laid, tile) > 0);

  const takeTheScore = chainTheme(
    {
      id: 'take-the-score',
      name: 'Take the score',
      lesson:
        'Try each tile at each end, and add up what the ends would make. Points now are certain, and most other plans are not.',
    },
    (_pair, better, other) => {
      const [more, less] = [better, other].map(({ chain }) => pointsIn(countOf(chain)));
      return (
        more > less &&
        ((said) =>
          `${said.better} makes the ends ${countOf(better.chain)}, for ${more}; ${said.other} makes them ${countOf(other.chain)}, for ${less || 'nothing'}`)
      );
    },
  );

  const leaveNoScore = chainTheme(
    {
      id: 'leave-no-score',
      name: 'Leave no score',
      lesson:
        'Your ends are where the next player starts. Ask which tiles would score on them, and whether you have seen those. A score that hands over a larger one is a loss.',
    },
    ({ view }, better, other) => {
      const unseen = unseenTiles(view);
      const [less, more] = [better, other].map((laid) => sum(unseen.map((tile) => pointsWith(view, laid, tile))));
      const replies = (laid: Laid): string => {
        const tiles = scorers(view, laid, unseen);
        return `${some(tiles)} could score${tiles.length > 0 ? `${tiles.length > 1 ? ' up to' : ''} ${Math.max(...tiles.map((tile) => pointsWith(view, laid, tile)))}` : ''}`;
      };
      return (
        less < 0.7 * more &&
        ((said) => `after ${said.other}, ${replies(other)}; after ${said.better}, ${replies(better)}`)
      );
    },
  );

  const setUpAScore = chainTheme(
    {
      id: 'set-up-a-score',
      name: 'Set up a score',
      lesson:
        'Leave ends on which your own next tile scores. If the others cannot play, or change little, the points are waiting for you.',
    },
    ({ view, seat }, better, other) => {
      const richest = (laid: Laid): number => Math.max(0, ...laid.rest.map((tile) => pointsWith(view, laid, tile)));
      return (
        richest(better) > richest(other) &&
        pointsIn(countOf(better.chain)) >= pointsIn(countOf(other.chain)) &&
        scorers(view, better, unseenTiles(view)).length <= scorers(view, other, unseenTiles(view)).length + 1 &&
        ((said) =>
          `on the ends that ${said.better} leaves, ${said.names.whose(seat)} ${best(better.rest, (tile) => pointsWith(view, better, tile)).name} would score ${richest(better)}; after ${said.other}, ${richest(other) ? `the most is ${richest(other)}` : 'nothing would'}`)
      );
    },
  );

  return [takeTheScore, leaveNoScore, setUpAScore];
}
