import { figure } from '../../client/words/figure.ts';
import type { Skill } from '../../coach/stats/skill.ts';
import type { Stats, Tally } from '../../coach/stats/stats.ts';
import { isFinished, type SavedMatch } from '../../coach/summary.ts';
import { hasRounds } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import { sum } from '../../core/util/lists.ts';
import { shortened } from '../../core/util/width.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { themesOf } from '../../games/themes.ts';
import { programName } from '../../node/program-name.ts';
import { faint, strong } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';
import { m } from '../../client/stats/messages.en.ts';

function tallyGrid(t: Language, title: Message, tallies: readonly Tally[]): string[] {
  if (tallies.length === 0) return [];
  const [header, ...rows] = tabulated(
    [
      [m.gameColumn, m.againstColumn, m.playedColumn, m.wonColumn, m.streakColumn, m.bestStreakColumn].map(t),
      ...tallies.map(({ game, level, played, won, streak, bestStreak }) => [
        t(gameNamed(game).name),
        t(m.opponents({ kinds: level.split('+') })),
        ...[played, won, streak, bestStreak].map((count) => figure(t, count)),
      ]),
    ],
    2,
  );
  return [strong(t(title)), faint(header), ...rows, ''];
}

const THEMES_SHOWN = 3;

/** What the player gives away in one game, and the ideas that would save most of it. */
function skillLines(t: Language, { game: id, unit, decisions, pointsLost, trend, bots, themes }: Skill): string[] {
  const game = gameNamed(id);
  const rounded = (points: number): string => points.toFixed(points < 1 ? 2 : 1);
  const costliest = themes
    .flatMap(({ theme, ...cost }) =>
      themesOf(game).flatMap((known) => (known.id === theme ? { ...known, ...cost } : [])),
    )
    .slice(0, THEMES_SHOWN);
  const rows = costliest.map(({ name, mistakes, pointsLost }) => [
    t(name),
    t(m.mistakes({ count: mistakes })),
    t(m.points({ count: pointsLost < 2 ? pointsLost : Math.round(pointsLost), unit })),
  ]);
  return [
    t(m.givenAway({ game: strong(t(game.name)), figure: strong(rounded(pointsLost)), unit, decisions })),
    ...indented(
      [
        t(m.botsGiveAway({ easy: rounded(bots.easy), medium: rounded(bots.medium), hard: rounded(bots.hard) })),
        ...(trend?.isClear
          ? [
              t(
                (trend.lately < trend.earlier ? m.fallen : m.risen)({
                  earlier: rounded(trend.earlier),
                  lately: rounded(trend.lately),
                }),
              ),
            ]
          : []),
        ...(rows.length > 0
          ? [
              ...tabulated(rows, 1),
              t(m.toPractise({ command: `${programName()} puzzle ${id} --theme ${costliest[0].id}` })),
            ]
          : []),
      ],
      2,
    ),
    '',
  ];
}

/** `waiting` says what will become of the matches that are not yet reviewed. */
export function statsText(t: Language, { results, skill, unreviewed, unfinished }: Stats, waiting: Message): string[] {
  const assisted = sum(results.map((tally) => (tally.assisted ? tally.played : 0)));
  return [
    ...tallyGrid(
      t,
      m.unassisted,
      results.filter(({ assisted, hosted }) => !assisted && !hosted),
    ),
    ...tallyGrid(
      t,
      m.hosted,
      results.filter(({ assisted, hosted }) => hosted && !assisted),
    ),
    ...skill.flatMap((each) => skillLines(t, each)),
    ...(assisted > 0 ? [t(m.notCounted({ count: assisted }))] : []),
    ...(unreviewed > 0 ? [`${t(m.unreviewed({ count: unreviewed }))} ${t(waiting)}`] : []),
    [...(results.length === 0 ? [m.noneFinished] : []), m.unfinished({ count: unfinished })].map(t).join(' '),
  ];
}

/** A saved match as cells for a list: when, what, how far, and the scores. */
export function matchCells(t: Language, { summary, savedAt }: SavedMatch): string[] {
  const { round, position, scores, winners, seats, sides } = summary;
  const game = gameNamed(summary.game);
  const localTime = new Date(savedAt - new Date(savedAt).getTimezoneOffset() * 60_000);
  const progress = hasRounds(game) ? m.atRound({ round }) : m.atMove({ move: position });
  const outcome =
    winners.length === scores.length
      ? t(m.drawn)
      : shortened(t(m.wonBy({ winners: new Names(seats, { t }).people(winners) })), 24);
  return [
    localTime.toISOString().slice(0, 16).replace('T', ' '),
    t(game.name),
    isFinished(summary) ? outcome : t(progress),
    sides.map(([seat]) => scores[seat]).join('-'),
  ];
}
