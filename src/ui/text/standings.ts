import type { Plan } from '../../arena/batch.ts';
import type { Standing } from '../../arena/standings.ts';
import { gameNamed } from '../../games/index.ts';
import { counted, grouped, printable } from '../../util/text.ts';
import { faint } from '../art/palette.ts';
import { shortened, tabulated } from '../art/picture.ts';

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

export function standingsText(
  { game, seed, duplicate, entrants }: Plan,
  games: number,
  seats: readonly Standing[],
): string[] {
  const [header, ...rows] = tabulated(
    [
      [duplicate ? 'entry' : 'seat', 'player', 'wins', 'win rate', '95% interval', 'mean score'],
      ...seats.map(({ player, wins, winRate, interval, meanScore }, index) => {
        const { command } = entrants[index];
        return [
          String(index + 1),
          command ? shortened(`exec:${printable(command)}`, 24) : player,
          grouped(Number(wins.toFixed(1))),
          percent(winRate),
          interval.map(percent).join(' to '),
          meanScore.toFixed(1),
        ];
      }),
    ],
    2,
  );
  const how = duplicate ? ', with the seats rotated on each deal' : '';
  return [`${gameNamed(game).name}: ${counted(games, 'game')}${how}. Seed: ${printable(seed)}`, faint(header), ...rows];
}
