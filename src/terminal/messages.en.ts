import { listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

type Ids = { ids: readonly string[] };
type Misplaced = { flag: string; owners: readonly string[]; game: string; flags: readonly string[] };

export const m = messages('terminal', {
  gameChoices: ({ ids }: Ids) => listed(ids, 'or'),
  nameAGame: ({ ids }: Ids) => `name a game: ${listed(ids, 'or')}.`,
  /** The subject of a complaint about the flag's value. */
  flagInGame: ({ game, flag }: { game: string; flag: string }) => `in ${game}, ${flag}`,
  flagOfOtherGames: ({ flag, owners, game, flags }: Misplaced) =>
    `${flag} is an option of ${listed(owners)}, not of ${game}. ${game} takes ${listed(flags)}.`,
  hadOutsideBot: ({ flags }: { flags: string }) =>
    `this match had an outside bot, and a saved match never runs a command. Resume it with ${flags}, or name a built-in level instead.`,
});
