import type { Person } from '../../core/language/person.ts';
import { counted, Does, everyone, grouped, KINDS, UNITS } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './narrator.en.ts';

const win = ({ winners, isShared }: { winners: readonly Person[]; isShared: boolean }): string =>
  isShared ? `${everyone(winners)} comparten la victoria` : `${Does(winners, 'ganas', 'gana')} la partida`;

export const es = translation<typeof m>('words.narrator', {
  roundOver: ({ round }) => `Terminó la mano ${round}.`,
  tilesLeft: ({ hands }) =>
    `Fichas que quedan: ${hands.map(({ who, tiles }) => `${who.name} ${tiles.join(', ') || 'ninguna'}`).join('; ')}.`,
  scores: ({ scores }) => `Marcador: ${scores}.`,
  turnOf: ({ who }) => (who.isYou ? 'Te toca' : `Le toca a ${who.name}`),

  drawn: 'La partida termina en empate.',
  won: (result) =>
    `${win(result)}${result.lowWins ? ' con menos puntos' : ''}, ${grouped(result.score)} a ${grouped(result.runnerUp)}.`,
  wonByForfeit: (result) => `${win(result)}.`,
  nobodyWins: 'Nadie gana la partida.',
  resigned: ({ people }) => `${Does(people, 'abandonaste', 'abandonó', 'abandonaron')}.`,
  leftToABot: ({ people }) => `${Does(people, 'dejaste', 'dejó', 'dejaron')} demasiadas jugadas a un bot.`,

  gameWithVariety: ({ game, variety }) => `${game} (${variety})`,
  round: ({ round, rounds }) => (rounds === 1 ? '1 mano' : `mano ${round}${rounds ? ` de ${grouped(rounds)}` : ''}`),
  target: ({ target, unit, followsRounds }) =>
    `${followsRounds ? 'o ' : ''}a ${unit ? counted(target, UNITS[unit]) : grouped(target)}`,
  lowWins: 'gana quien menos suma',

  seed: ({ seed }) => `Semilla ${seed}.`,
  players: ({ seats }) =>
    `En la mesa: ${seats.map(({ who, player }) => (player === 'human' ? who.name : `${who.name} (${KINDS[player]})`)).join(', ')}.`,
  undealt: ({ tiles }) => `Sin repartir: ${tiles.join(' ')}`,
  labelledMove: ({ who, label }) => `${who.name}: ${label.toLowerCase()}.`,
});
