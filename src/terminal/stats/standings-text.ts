import { counted } from '../../core/language/english.ts';
import { LONGEST_NAME } from '../../core/match/player-names.ts';
import { capitalised, grouped, printable } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Plan } from '../../node/arena/batch.ts';
import type { Report } from '../../node/arena/report.ts';
import { faint } from '../drawing/palette.ts';
import { tabulated, widthOf } from '../drawing/picture.ts';

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

export function standingsText(
  { game, duplicate }: Plan,
  { games, deals, seed, seats, sides, thinking }: Report,
): string[] {
  // Commands often differ only near their ends, so a long one is given a number, and spelt out under the table.
  const commands = [...new Set(seats.filter(({ player }) => player === 'external').map(({ name }) => name))];
  const spelt = commands.filter((name) => widthOf(printable(name)) > LONGEST_NAME);
  const shortName = (name: string): string =>
    spelt.includes(name) ? `outside ${commands.indexOf(name) + 1}` : printable(name);

  const [header, ...rows] = tabulated(
    [
      [
        sides.length < seats.length ? 'side' : duplicate ? 'entry' : 'seat',
        'player',
        'wins',
        'win rate',
        '95% interval',
        'mean score',
      ],
      ...sides.map((side) => [
        side.seats.join('+'),
        [...new Set(side.seats.map((seat) => shortName(seats[seat - 1].name)))].join(' + '),
        grouped(Number(side.wins.toFixed(1))),
        percent(side.winRate),
        side.interval.map(percent).join(' to '),
        side.meanScore.toFixed(1),
      ]),
    ],
    2,
  );
  const times = thinking.flatMap((time, seat) =>
    time
      ? `${seat + 1}, ${shortName(seats[seat].name)}, took ${time.meanMs.toFixed(1)} ms a move, and at most ${time.longestMs.toFixed(1)} ms.`
      : [],
  );
  const how = deals < games ? ` on ${counted(deals, 'deal')}, with the seats rotated` : '';
  return [
    `${gameNamed(game).name}: ${counted(games, 'game')}${how}. Seed: ${printable(seed)}`,
    faint(header),
    ...rows,
    ...spelt.map((name) => `${capitalised(shortName(name))} is ${printable(name)}`),
    ...times.map((time) => `${duplicate ? 'Entry' : 'Seat'} ${time}`),
  ];
}
