import type { Unit } from '../../core/game/game.ts';
import { agree, counted, everyone, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { PlayerKind } from '../../core/match/seats.ts';
import { capitalised, grouped } from '../../core/util/text.ts';

type Win = { winners: readonly Person[]; isShared: boolean };

const win = ({ winners, isShared }: Win): string =>
  `${everyone(winners)} ${isShared ? 'share the win' : `${agree(winners, 'win', 'wins')} the match`}`;

export const m = messages('words.narrator', {
  roundOver: ({ round }: { round: number }) => `Round ${round} is over.`,
  tilesLeft: ({ hands }: { hands: readonly { who: Person; tiles: readonly string[] }[] }) =>
    `Tiles left: ${hands.map(({ who, tiles }) => `${who.name} ${tiles.join(', ') || 'none'}`).join('; ')}.`,
  scores: ({ scores }: { scores: string }) => `Scores: ${scores}.`,
  turnOf: ({ who }: { who: Person }) => `${capitalised(whose(who))} turn`,

  drawn: 'The match is a draw.',
  won: (result: Win & { lowWins: boolean; players: number; score: number; runnerUp: number }) => {
    const how = result.lowWins ? ` with the ${result.players > 2 ? 'lowest' : 'lower'} score` : '';
    return `${win(result)}${how}, ${grouped(result.score)} to ${grouped(result.runnerUp)}.`;
  },
  wonByForfeit: (result: Win) => `${win(result)}.`,
  nobodyWins: 'Nobody wins the match.',
  resigned: ({ people }: { people: readonly Person[] }) => `${everyone(people)} resigned.`,
  leftToABot: ({ people }: { people: readonly Person[] }) => `${everyone(people)} left too much of it to a bot.`,

  // The parts of a match's title, in their order.
  gameWithVariety: ({ game, variety }: { game: string; variety: string }) => `${game} (${variety})`,
  round: ({ round, rounds }: { round: number; rounds: number | null }) =>
    rounds === 1 ? '1 round' : `round ${round}${rounds ? ` of ${grouped(rounds)}` : ''}`,
  target: ({ target, unit, followsRounds }: { target: number; unit: Unit | null; followsRounds: boolean }) =>
    `${followsRounds ? 'or ' : ''}first to ${unit ? counted(target, unit) : grouped(target)}`,
  lowWins: 'low score wins',

  seed: ({ seed }: { seed: string }) => `Seed ${seed}.`,
  players: ({ seats }: { seats: readonly { who: Person; player: PlayerKind }[] }) =>
    `Players: ${seats.map(({ who, player }) => (player === 'human' ? who.name : `${who.name} (${player})`)).join(', ')}.`,
  undealt: ({ tiles }: { tiles: readonly string[] }) => `Undealt: ${tiles.join(' ')}`,
  /** A move that the game does not narrate, told by its label in the list of moves. */
  labelledMove: ({ who, label }: { who: Person; label: string }) => `${who.name}: ${label.toLowerCase()}.`,
});
