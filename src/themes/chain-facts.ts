import { unseenByNumber } from '../bots/tactics/chain.ts';
import { type Chain, openNumber, openNumbers } from '../games/chain/chain.ts';
import { highestIn } from '../games/chain/options.ts';
import { type ChainMove, type ChainView, chainWith } from '../games/chain/state.ts';
import type { Seat } from '../games/game.ts';
import type { Hand } from '../games/rounds.ts';
import { type Domino, dominoSet, shows } from '../tiles/domino.ts';
import { without } from '../util/lists.ts';
import { listed } from '../util/text.ts';
import type { Fact, Pair, Theme } from './theme.ts';

export type ChainPair = Pair<ChainView, ChainMove>;

/** A tile that is laid, with what it leaves. */
export interface Laid {
  readonly tile: Domino;
  readonly chain: Chain;
  readonly open: readonly number[];
  readonly rest: Hand;
}

export const plural = (numbers: readonly number[]): string => listed(numbers.map((number) => `${number}s`));

/** As in "4s at both ends", or "4s and 2s". */
export const endsOf = ({ open }: Laid): string => `${plural(open)}${open.length === 1 ? ' at both ends' : ''}`;

export const fitting = (tiles: Hand, { open }: Laid): Domino[] =>
  tiles.filter((tile) => open.some((number) => shows(tile, number)));

export function unseenTiles({ table, hand, options }: ChainView): Domino[] {
  const byNumber = unseenByNumber(table, hand);
  return dominoSet(highestIn(options)).filter(({ high, low }) => byNumber[high] & (1 << low));
}

/** The numbers that a seat's own tiles have left open, each with the tile that did it, the earliest first. */
export function numbersLeftBy(
  { view, history }: ChainPair,
  seat: Seat,
): { readonly number: number; readonly tile: Domino }[] {
  const links: Chain[] = [];
  for (let link = view.table.chain; link; link = link.before) links.unshift(link);
  const plays = history.filter(({ move }) => move.tile);
  return links.flatMap((link, index) =>
    plays[index].seat === seat ? { tile: link.tile, number: link.end ? openNumber(link, link.end) : link.left } : [],
  );
}

/** For a theme that compares two tiles laid on a chain. A knock or a draw is never a choice. */
export function chainTheme(
  about: Omit<Theme, 'fact'>,
  fact: (pair: ChainPair, better: Laid, other: Laid) => Fact | false,
): Theme<ChainView, ChainMove> {
  function laid({ table, hand }: ChainView, tile: Domino, { end }: ChainMove): Laid {
    const chain = chainWith(table, tile, end);
    return { tile, chain, open: openNumbers(chain), rest: without(hand, tile) };
  }
  return {
    ...about,
    fact(pair) {
      const { view, better, other } = pair;
      return better.tile && other.tile
        ? fact(pair, laid(view, better.tile, better), laid(view, other.tile, other))
        : false;
    },
  };
}
