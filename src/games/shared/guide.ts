import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { Match } from '../../core/match/match.ts';
import { fillSeats } from '../../core/match/seats.ts';
import { parseTile } from '../../core/tiles/parse-tile.ts';
import type { Tile } from '../../core/tiles/tile.ts';
import { minus } from '../../core/util/lists.ts';

/** A position that is reached by playing real moves, so that a guide cannot drift from the rules. */
export interface Example {
  readonly options?: OptionValues;
  /** How each shuffle begins. A dot, and whatever follows the last tile named, is filled from the rest of the set. */
  readonly shuffles: readonly string[];
  /** The last one is the move that the example is about. */
  readonly moves: readonly string[];
  readonly caption: Message;
  /** The scores after the last move, as the caption tells them. */
  readonly scores: readonly number[];
}

/** A game's rules, as its page tells them. */
export interface Guide {
  readonly credit?: Message;
  /** The rules in a few lines, for the help screen. */
  readonly brief: readonly Message[];
  readonly sections: readonly { readonly heading: Message; readonly text: Message; readonly example?: Example }[];
  /** Gaps in the published rules, and how we fill them. */
  readonly rulings: readonly Message[];
}

/** A shuffle that makes two stacks of this size: seat 1's begins with `first`, and seat 2's with `second`. */
export function twoStacks(size: number, first: string, second: string): string[] {
  return [`${first}${' .'.repeat(size - first.split(' ').length)} ${second}`];
}

function completed(start: string, set: readonly Tile[]): Tile[] {
  const named = start.split(' ').map(parseTile);
  const rest = minus(
    set,
    named.filter((tile) => tile !== null),
  );
  return [...named.flatMap((tile) => tile ?? rest.splice(0, 1)), ...rest];
}

/** Plays an example through the rules. */
export function stageExample(game: Game, example: Example): Match {
  const options = game.settle(example.options ?? {});
  const shuffles = example.shuffles.map((start, index) => completed(start, game.tilesInShuffle(options, index) ?? []));
  const match = new Match({ game, options, shuffles, seed: '0', seats: fillSeats([], options.players) });
  for (const text of example.moves) match.playText(text);
  return match;
}
