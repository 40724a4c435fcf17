import type { Game } from '../../core/game/game.ts';
import { type Options, readOptions } from '../../core/game/options.ts';
import { bareName, visibleName } from '../../core/match/player-names.ts';
import { Failure, quietly } from '../../core/util/errors.ts';
import { times } from '../../core/util/lists.ts';
import { folded } from '../../core/util/text.ts';
import { findGame } from '../../games/catalogue.ts';
import { padFor } from '../../games/pads.ts';
import type { PadRules } from '../../games/shared/pad.ts';
import type { Setup } from './book.ts';
import { m } from './messages.en.ts';

export interface PadGame {
  readonly game: Game;
  readonly rules: PadRules;
  readonly options: Options;
}

/** Null if the pad does not know the game, or the options will not do. */
export function readSetup(setup: Setup): PadGame | null {
  const game = findGame(setup.game);
  const rules = game && padFor(game);
  if (!game || !rules) return null;
  const options = quietly(() => game.settle(readOptions(game.name, game.options, setup.options)));
  return options ? { game, rules, options } : null;
}

/** A name without its case, accents and punctuation, unless that is all that it has. */
export const nameKey = (name: string): string => bareName(name) || folded(name);

/** What was typed for each seat, as it is stored. Throws a `Failure` if two could not be told apart. */
export function readNames(typed: readonly string[], players: number): string[] {
  const names = times(players, (seat) => visibleName(typed[seat] ?? '') ?? '');
  const keys = names.map(nameKey);
  const name = names.find((each, seat) => each && keys.indexOf(keys[seat]) < seat);
  if (name) throw new Failure(m.sameName({ name }));
  return names;
}
