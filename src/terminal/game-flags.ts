import { type Command, Option as Flag } from 'commander';
import type { Game } from '../core/game/game.ts';
import { flagOf, type OptionValues, offFlagOf, readValue } from '../core/game/options.ts';
import { UsageError } from '../core/util/errors.ts';
import { GAMES, gameNamed, withImplied } from '../games/catalogue.ts';
import { m } from './messages.en.ts';

const EVERY_OPTION = new Map(GAMES.flatMap(({ options }) => options.map((option) => [option.key, option])));

const ids = GAMES.map(({ id }) => id);

export const GAME_CHOICES = m.gameChoices({ ids });

/** Commander would only say that an argument is missing, not what it may be. */
export function gameFrom(name: string | undefined): Game {
  if (!name) throw new UsageError(m.nameAGame({ ids }));
  return gameNamed(name);
}

/** For a flag that may be given many times. */
export const collected = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

/** Every game's flags are accepted, so that one given to the wrong game can be explained. */
export function addOptionFlags(command: Command): Command {
  for (const { key, kind } of EVERY_OPTION.values()) {
    const flags = kind === 'switch' ? [flagOf(key), offFlagOf(key)] : [`${flagOf(key)} <value>`];
    for (const flag of flags) command.addOption(new Flag(flag).hideHelp());
  }
  return command;
}

/** The options that a game's name and its flags ask for. */
export function optionsFrom(name: string, flags: Readonly<Record<string, unknown>>): OptionValues {
  const game = gameNamed(name);
  const given = [...EVERY_OPTION.keys()]
    .filter((key) => flags[key] !== undefined)
    .map((key) => {
      const option = game.options.find((declared) => declared.key === key);
      if (option) return [key, readValue(option, flags[key], m.flagInGame({ game: game.name, flag: flagOf(key) }))];
      const owners = GAMES.filter(({ options }) => options.some((declared) => declared.key === key));
      throw new UsageError(
        m.flagOfOtherGames({
          flag: flagOf(key),
          owners: owners.map(({ name }) => name),
          game: game.name,
          flags: game.options.map((declared) => flagOf(declared.key)),
        }),
      );
    });
  return withImplied(name, Object.fromEntries(given));
}
