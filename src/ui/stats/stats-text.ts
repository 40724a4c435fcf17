import { gameNamed } from '../../catalogue.ts';
import { hasRounds } from '../../games/game.ts';
import { LEVELS } from '../../match/seats.ts';
import type { Skill } from '../../stats/skill.ts';
import type { Stats, Tally } from '../../stats/stats.ts';
import type { SavedMatch } from '../../store/saved-matches.ts';
import { isFinished } from '../../store/summary.ts';
import { counted, grouped } from '../../util/text.ts';
import { faint, strong } from '../drawing/palette.ts';
import { shortened, tabulated } from '../drawing/picture.ts';
import { Names } from '../wording/names.ts';

function tallyGrid(title: string, tallies: readonly Tally[]): string[] {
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

function skillGrid(skills: readonly Skill[]): string[] {
  if (skills.length === 0) return [];
  const figure = (points: number): string => points.toFixed(2);
  const [header, ...rows] = tabulated(
    [
      ['game', 'decisions', 'you', 'earlier, lately', ...LEVELS],
      ...skills.map(({ game, decisions, pointsLost, trend, bots }) => [
        gameNamed(game).name,
        grouped(decisions),
        strong(figure(pointsLost)),
        trend ? `${figure(trend.earlier)} → ${figure(trend.lately)}` : '',
        ...LEVELS.map((level) => figure(bots[level])),
      ]),
    ],
    1,
  );
  return [strong('Points given away per decision, beside each bot in the same positions'), faint(header), ...rows, ''];
}

/** `waiting` says what will become of the matches that are not yet reviewed. */
export function statsText({ results, skill, unreviewed, unfinished }: Stats, waiting: string): string[] {
  return [
    ...tallyGrid(
      'Without undo or hints',
      results.filter(({ assisted, hosted }) => !assisted && !hosted),
    ),
    ...tallyGrid(
      'With an undo, a hint, a look at hidden tiles or a change of players',
      results.filter(({ assisted, hosted }) => assisted && !hosted),
    ),
    ...tallyGrid(
      'Hosted, with friends',
      results.filter(({ assisted, hosted }) => hosted && !assisted),
    ),
    ...tallyGrid(
      'Hosted, with a change of players',
      results.filter(({ assisted, hosted }) => hosted && assisted),
    ),
    ...skillGrid(skill),
    ...(unreviewed > 0 ? [`${counted(unreviewed, 'match', 'matches')} not yet reviewed for skill. ${waiting}`] : []),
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
    sides.map(([seat]) => scores[seat]).join('-'),
  ];
}
