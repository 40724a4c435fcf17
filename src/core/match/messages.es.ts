import { counted, didYouMean, everyone, grouped, listed } from '../language/spanish.ts';
import { translation } from '../language/translation.ts';
import type { m } from './messages.en.ts';

const numbered =
  (word: string) =>
  ({ number }: { number: number | null }): string =>
    number === null ? word : `${word} ${number}`;

export const es = translation<typeof m>('match', {
  you: 'Tú',
  host: 'Anfitrión',
  player: numbered('Jugador'),
  guest: numbered('Invitado'),
  bot: numbered('Bot'),
  scores: ({ sides }) => {
    const inPairs = sides.some(({ people }) => people.length > 1);
    return sides
      .map(({ people, score }) => `${everyone(people)}${inPairs ? ':' : ''} ${grouped(score)}`)
      .join(inPairs ? '; ' : ', ');
  },

  alreadyOver: 'la partida ya terminó',
  wrongShuffle: ({ number, faults, more }) =>
    `en la mezcla ${number}, ${listed(more > 0 ? [...faults, `hay ${counted(more, 'ficha')} más con algún error`] : faults)}`,
  tileMissing: ({ tile }) => `falta el ${tile}`,
  tileForeign: ({ tile }) => `sobra el ${tile}`,
  tileRepeated: ({ tile, times }) => `el ${tile} está ${times === 2 ? 'dos' : times} veces`,

  guestNeedsHost: 'para tener invitados hay que abrir una mesa: usa dominoes host.',
  execNeedsCommand: '--seat exec: necesita un comando, como en --seat "exec:python3 bot.py".',
  unknownSeat: ({ allowed, typed, meant }) =>
    `--seat debe ser ${listed(allowed, 'o')}, no ${typed}.${didYouMean(meant)}`,
  seatGivenTooOften: ({ seats, given }) => `esta partida tiene ${seats} asientos, y --seat aparece ${given} veces.`,
  moreSeatsThanTheGame: ({ named, game, max }) =>
    `se indican ${named} asientos, y ${game} admite ${max} jugadores como máximo.`,
  moreSeatsThanPlayers: ({ named, players }) => `se indican ${named} asientos, pero solo hay ${players} jugadores.`,
  targetTooHigh: ({ target, highest }) =>
    `con --target ${target} la partida podría ser demasiado larga para guardarla: aquí el límite es ${grouped(highest)}, salvo que pongas también --rounds.`,
  joker: 'COMODÍN',
});
