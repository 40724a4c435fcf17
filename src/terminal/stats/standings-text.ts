import { figure } from '../../client/words/figure.ts';
import type { Language } from '../../core/language/message.ts';
import { LONGEST_NAME } from '../../core/match/player-names.ts';
import { printable } from '../../core/util/text.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Plan } from '../../node/arena/batch.ts';
import type { Report } from '../../node/arena/report.ts';
import { faint } from '../drawing/palette.ts';
import { tabulated, widthOf } from '../drawing/picture.ts';
import { m } from './standings.en.ts';

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

export function standingsText(
  t: Language,
  { game, duplicate }: Plan,
  { games, deals, seed, seats, sides, thinking }: Report,
): string[] {
  // Commands often differ only near their ends, so a long one is given a number, and spelt out under the table.
  const commands = [...new Set(seats.filter(({ player }) => player === 'external').map(({ name }) => name))];
  const spelt = commands.filter((name) => widthOf(printable(name)) > LONGEST_NAME);
  const shortName = (name: string): string =>
    spelt.includes(name) ? t(m.outside({ number: commands.indexOf(name) + 1 })) : printable(name);

  const [header, ...rows] = tabulated(
    [
      [
        sides.length < seats.length ? m.sideColumn : duplicate ? m.entryColumn : m.seatColumn,
        m.playerColumn,
        m.winsColumn,
        m.winRateColumn,
        m.intervalColumn,
        m.meanScoreColumn,
      ].map(t),
      ...sides.map((side) => [
        side.seats.join('+'),
        [...new Set(side.seats.map((seat) => shortName(seats[seat - 1].name)))].join(' + '),
        figure(t, Number(side.wins.toFixed(1))),
        percent(side.winRate),
        t(m.interval({ low: percent(side.interval[0]), high: percent(side.interval[1]) })),
        side.meanScore.toFixed(1),
      ]),
    ],
    2,
  );
  const took = duplicate ? m.entryTook : m.seatTook;
  const times = thinking.flatMap((time, seat) =>
    time
      ? t(
          took({
            number: seat + 1,
            name: shortName(seats[seat].name),
            meanMs: time.meanMs.toFixed(1),
            longestMs: time.longestMs.toFixed(1),
          }),
        )
      : [],
  );
  const batch = { game: gameNamed(game).name, games, seed: printable(seed) };
  return [
    t(deals < games ? m.headingRotated({ ...batch, deals }) : m.heading(batch)),
    faint(header),
    ...rows,
    ...spelt.map((name) => t(m.outsideIs({ number: commands.indexOf(name) + 1, command: printable(name) }))),
    ...times,
  ];
}
