import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { type Domino, dominoSet, isDouble, shows } from '../../core/tiles/domino.ts';
import { without } from '../../core/util/lists.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { type Chain, openNumber, openNumbers } from './chain.ts';
import { highestIn } from './options.ts';
import { type ChainMove, type ChainView, chainWith, lacksNumber } from './state.ts';
import { unseenByNumber } from './tactics.ts';

export type ChainPair = Pair<ChainView, ChainMove>;

/** A tile that is laid, with what it leaves. */
export interface Laid {
  readonly tile: Domino;
  readonly chain: Chain;
  readonly open: readonly number[];
  readonly rest: Hand;
}

export const fitting = (tiles: Hand, { open }: Laid): Domino[] =>
  tiles.filter((tile) => open.some((number) => shows(tile, number)));

export function unseenTiles({ table, hand, options }: ChainView): Domino[] {
  const byNumber = unseenByNumber(table, hand);
  return dominoSet(highestIn(options)).filter(({ high, low }) => byNumber[high] & (1 << low));
}

/** The unseen tiles that a seat's knocks and draws have not ruled out of its hand. */
export function mightHold(view: ChainView, seat: Seat): Domino[] {
  if (view.handSizes[seat] === 0) return [];
  const isLacked = (number: number): boolean => lacksNumber(view.table, seat, number);
  return unseenTiles(view).filter(({ high, low }) => !isLacked(high) && !isLacked(low));
}

/** A number that a seat put at an end, and may hold more of. */
export interface Shown {
  readonly seat: Seat;
  readonly number: number;
  readonly tile: Domino;
}

/**
 * The numbers that a seat has shown, the earliest first. A forced opening shows nothing, nor does a tile that had just
 * been drawn, nor a double that only repeats the number that was there.
 */
export function numbersShownBy({ view, history }: ChainPair, seat: Seat): Shown[] {
  const links: Chain[] = [];
  for (let link = view.table.chain; link; link = link.before) links.unshift(link);
  const plays = history.flatMap((step, index) => (step.move.tile ? { ...step, before: history[index - 1] } : []));
  const possible = mightHold(view, seat);
  return links
    .flatMap((link, index): Shown[] => {
      const { tile, end } = link;
      if (plays[index].seat !== seat || plays[index].before?.move.kind === 'draw') return [];
      if (end) return isDouble(tile) ? [] : [{ seat, tile, number: openNumber(link, end) }];
      return view.table.opening.forced || !isDouble(tile) ? [] : [{ seat, tile, number: tile.high }];
    })
    .filter(({ number }) => possible.some((tile) => shows(tile, number)));
}

/** Makes a theme that compares two tiles laid on a chain. A knock or a draw is never a choice, and a last tile has no future. */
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
      return better.tile && other.tile && view.hand.length > 1
        ? fact(pair, laid(view, better.tile, better), laid(view, other.tile, other))
        : false;
    },
  };
}
