import type { HandMove, RoundView } from '../../games/rounds.ts';
import type { Domino } from '../../tiles/domino.ts';
import { namesOf, type Tile } from '../../tiles/tile.ts';
import { counted, grouped } from '../../util/text.ts';
import type { Names } from '../text/names.ts';
import type { Event } from './presenter.ts';

export const highestFirst = <T extends Tile>(tiles: readonly T[]): T[] => tiles.toSorted((a, b) => b.id - a.id);

/** A slot for each tile of the hand. A move that needs no tile is in them all. */
export function slotsByTile<M extends HandMove>({ hand }: RoundView, legal: readonly M[]): M[][] {
  return highestFirst(hand).map((tile) => legal.filter((move) => (move.tile ?? tile) === tile));
}

/** The tile that a move drew, if the viewer is the one who drew it. */
export function tileDrawn({ before, after }: Event<RoundView>): Domino | undefined {
  return after.hand.find((tile) => !before.hand.includes(tile));
}

/** The players and the viewer's hand, for line mode. */
export function describeHands({ seat, hand, handSizes, scores }: RoundView, names: Names): string[] {
  const players = handSizes.map(
    (size, other) => `${names.of(other)} ${grouped(scores[other])} (${counted(size, 'tile')})`,
  );
  const own = seat === null ? [] : [`Hand: ${namesOf(hand).join(', ') || 'empty'}.`];
  return [`Scores: ${players.join(', ')}.`, ...own];
}
