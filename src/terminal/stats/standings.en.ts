import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type Batch = { game: string; games: number; seed: string };
type Times = { number: number; name: string; meanMs: string; longestMs: string };

const took = ({ number, name, meanMs, longestMs }: Times): string =>
  `${number}, ${name}, took ${meanMs} ms a move, and at most ${longestMs} ms.`;

export const m = messages('stats.standings', {
  heading: ({ game, games, seed }: Batch) => `${game}: ${counted(games, 'game')}. Seed: ${seed}`,
  headingRotated: ({ game, games, deals, seed }: Batch & { deals: number }) =>
    `${game}: ${counted(games, 'game')} on ${counted(deals, 'deal')}, with the seats rotated. Seed: ${seed}`,
  sideColumn: 'side',
  entryColumn: 'entry',
  seatColumn: 'seat',
  playerColumn: 'player',
  winsColumn: 'wins',
  winRateColumn: 'win rate',
  intervalColumn: '95% interval',
  meanScoreColumn: 'mean score',
  interval: ({ low, high }: { low: string; high: string }) => `${low} to ${high}`,
  /** Stands in the table for an outside bot whose command is long. */
  outside: ({ number }: { number: number }) => `outside ${number}`,
  outsideIs: ({ number, command }: { number: number; command: string }) => `Outside ${number} is ${command}`,
  entryTook: (times: Times) => `Entry ${took(times)}`,
  seatTook: (times: Times) => `Seat ${took(times)}`,
});
