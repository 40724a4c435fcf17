import { listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('terminal', {
  gameChoices: ({ ids }) => listed(ids, 'o'),
  nameAGame: ({ ids }) => `indica un juego: ${listed(ids, 'o')}.`,
  flagInGame: ({ game, flag }) => `en ${game}, ${flag}`,
  flagOfOtherGames: ({ flag, owners, game, flags }) =>
    `${flag} es una opción de ${listed(owners)}, no de ${game}, que admite ${listed(flags)}.`,
  hadOutsideBot: ({ flags }) =>
    `esta partida tenía un bot externo, y una partida guardada nunca ejecuta comandos. Síguela con ${flags}, o pon en su lugar uno de los niveles del programa.`,
});
