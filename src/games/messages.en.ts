import { didYouMean, listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

type Unknown = { typed: string; meant: string | null; ids: readonly string[] };

export const m = messages('games', {
  startHere: 'Start here',
  pureLuck: 'Pure luck',
  aroundTheWorld: 'From around the world',
  unknownGame: ({ typed, meant, ids }: Unknown) =>
    `there is no game called ${typed}.${didYouMean(meant)} The games are ${listed(ids)}.`,
  unknownTheme: ({ game, typed, meant, ids }: Unknown & { game: string }) =>
    `${game} has no theme ${typed}.${didYouMean(meant)} Its themes are ${listed(ids)}.`,
});
