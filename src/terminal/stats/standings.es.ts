import { counted } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './standings.en.ts';

type Times = { number: number; name: string; meanMs: string; longestMs: string };

const took = ({ number, name, meanMs, longestMs }: Times): string =>
  `${number}, ${name}, tardó ${meanMs} ms por jugada (máximo: ${longestMs} ms).`;

export const es = translation<typeof m>('stats.standings', {
  heading: ({ game, games, seed }) => `${game}: ${counted(games, 'partida')}. Semilla: ${seed}`,
  headingRotated: ({ game, games, deals, seed }) =>
    `${game}: ${counted(games, 'partida')} con ${counted(deals, 'reparto')}, rotando asientos. Semilla: ${seed}`,
  sideColumn: 'bando',
  entryColumn: 'bot',
  seatColumn: 'asiento',
  playerColumn: 'jugador',
  winsColumn: 'ganadas',
  winRateColumn: '% ganado',
  intervalColumn: 'intervalo 95%',
  meanScoreColumn: 'media',
  interval: ({ low, high }) => `${low} a ${high}`,
  outside: ({ number }) => `externo ${number}`,
  outsideIs: ({ number, command }) => `El externo ${number} es ${command}`,
  entryTook: (times) => `El bot ${took(times)}`,
  seatTook: (times) => `El asiento ${took(times)}`,
});
