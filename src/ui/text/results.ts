import { gameNamed } from '../../catalogue.ts';
import { hasRounds } from '../../games/game.ts';
import type { SavedMatch } from '../../store/saved-matches.ts';
import type { Stats, Tally } from '../../store/stats.ts';
import { isFinished } from '../../store/summary.ts';
import { counted, grouped } from '../../util/text.ts';
import { faint, strong } from '../art/palette.ts';
import { shortened, tabulated } from '../art/picture.ts';
import { Names } from './names.ts';

function tallyTable(title: string, tallies: readonly Tally[]): string[] {
  if (tallies.length === 0) return [];
  const [header, ...rows] = tabulated(
    [
      ['game', 'against', 'played', 'won', 'drawn', 'streak', 'best streak', 'best score'],
      ...tallies.map(({ game, level, played, won, drawn, streak, bestStreak, bestScore }) => [
        gameNamed(game).name,
        level,
        ...[played, won, drawn, streak, bestStreak, bestScore].map(grouped),
      ]),
    ],
    2,
  );
  return [strong(title), faint(header), ...rows, ''];
}

export function statsText({ results, unfinished }: Stats): string[] {
  return [
    ...tallyTable(
      'Without undo or hints',
      results.filter(({ assisted, hosted }) => !assisted && !hosted),
    ),
    ...tallyTable(
      'With an undo, a hint, a look at hidden tiles or a change of players',
      results.filter(({ assisted, hosted }) => assisted && !hosted),
    ),
    ...tallyTable(
      'Hosted, with friends',
      results.filter(({ assisted, hosted }) => hosted && !assisted),
    ),
    ...tallyTable(
      'Hosted, with a change of players',
      results.filter(({ assisted, hosted }) => hosted && assisted),
    ),
    `${results.length === 0 ? 'No finished matches yet. ' : ''}${counted(unfinished, 'match', 'matches')} unfinished.`,
  ];
}

/** A saved match as cells for a list: when, what, how far, and the scores. */
export function matchCells({ summary, savedAt }: SavedMatch): string[] {
  const { round, position, scores, winners, seats, sides } = summary;
  const game = gameNamed(summary.game);
  const localTime = new Date(savedAt - new Date(savedAt).getTimezoneOffset() * 60_000);
  const progress = hasRounds(game) ? `round ${round}` : `move ${position}`;
  const outcome = winners.length === scores.length ? 'drawn' : shortened(`${new Names(seats).all(winners)} won`, 24);
  return [
    localTime.toISOString().slice(0, 16).replace('T', ' '),
    game.name,
    isFinished(summary) ? outcome : progress,
    scores.filter((_, seat) => sides.indexOf(sides[seat]) === seat).join('-'),
  ];
}
