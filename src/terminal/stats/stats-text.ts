import type { Skill } from '../../coach/stats/skill.ts';
import type { Stats, Tally } from '../../coach/stats/stats.ts';
import { isFinished, type SavedMatch } from '../../coach/summary.ts';
import { hasRounds } from '../../core/game/game.ts';
import { counted } from '../../core/language/english.ts';
import { Names } from '../../core/match/names.ts';
import { sum } from '../../core/util/lists.ts';
import { grouped } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { themesOf } from '../../games/themes.ts';
import { programName } from '../../node/program-name.ts';
import { faint, strong } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';

function tallyGrid(title: string, tallies: readonly Tally[]): string[] {
  if (tallies.length === 0) return [];
  const [header, ...rows] = tabulated(
    [
      ['game', 'against', 'played', 'won', 'streak', 'best streak'],
      ...tallies.map(({ game, level, played, won, streak, bestStreak }) => [
        gameNamed(game).name,
        level,
        ...[played, won, streak, bestStreak].map(grouped),
      ]),
    ],
    2,
  );
  return [strong(title), faint(header), ...rows, ''];
}

const THEMES_SHOWN = 3;

/** What the player gives away in one game, and the ideas that would save most of it. */
function skillLines({ game: id, unit, decisions, pointsLost, trend, bots, themes }: Skill): string[] {
  const game = gameNamed(id);
  const figure = (points: number): string => points.toFixed(points < 1 ? 2 : 1);
  const costliest = themes
    .flatMap(({ theme, ...cost }) =>
      themesOf(game).flatMap((known) => (known.id === theme ? { ...known, ...cost } : [])),
    )
    .slice(0, THEMES_SHOWN);
  const rows = costliest.map(({ name, mistakes, pointsLost }) => [
    name,
    counted(mistakes, 'mistake'),
    counted(pointsLost < 2 ? pointsLost : Math.round(pointsLost), unit),
  ]);
  return [
    `${strong(game.name)}: you give away ${strong(figure(pointsLost))} ${unit}s a decision, over ${counted(decisions, 'decision')}.`,
    ...indented(
      [
        `In your place, easy would give away ${figure(bots.easy)}, medium ${figure(bots.medium)} and hard ${figure(bots.hard)}.`,
        ...(trend?.isClear
          ? [
              `Lately it has ${trend.lately < trend.earlier ? 'fallen' : 'risen'} from ${figure(trend.earlier)} to ${figure(trend.lately)}.`,
            ]
          : []),
        ...(rows.length > 0
          ? [...tabulated(rows, 1), `To practise: ${programName()} puzzle ${id} --theme ${costliest[0].id}`]
          : []),
      ],
      2,
    ),
    '',
  ];
}

/** `waiting` says what will become of the matches that are not yet reviewed. */
export function statsText({ results, skill, unreviewed, unfinished }: Stats, waiting: string): string[] {
  const assisted = sum(results.map((tally) => (tally.assisted ? tally.played : 0)));
  return [
    ...tallyGrid(
      'Without undo or hints',
      results.filter(({ assisted, hosted }) => !assisted && !hosted),
    ),
    ...tallyGrid(
      'Hosted, with friends',
      results.filter(({ assisted, hosted }) => hosted && !assisted),
    ),
    ...skill.flatMap(skillLines),
    ...(assisted > 0
      ? [`Not counted: ${counted(assisted, 'match', 'matches')} with an undo, a hint, a look or a change of players.`]
      : []),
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
