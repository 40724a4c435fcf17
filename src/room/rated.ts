import type { Game } from '../core/game/game.ts';
import { sidesOf } from '../core/game/game.ts';
import type { Options, OptionValues } from '../core/game/options.ts';
import type { Level } from '../core/match/seats.ts';

const SMALLEST_RATED_HAND = 5;

/** Members must meet members, in a game of skill, with real hands and the same bots for partners. `levels` has null for a member's seat, or an empty one. */
export function isRated(game: Game, options: Options, levels: readonly (Level | null)[]): boolean {
  const sides = sidesOf(game, options).map((side) => side.map((seat) => levels[seat]));
  const bots = sides
    .filter((side) => side.includes(null))
    .map((side) => String(side.filter((level) => level !== null).sort()));
  const { hand = SMALLEST_RATED_HAND }: OptionValues = options;
  return !game.pureLuck && Number(hand) >= SMALLEST_RATED_HAND && bots.length > 1 && new Set(bots).size === 1;
}
