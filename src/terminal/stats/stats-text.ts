import { m } from '../../client/stats/messages.en.ts';
import { notesOnStats, skillTold } from '../../client/stats/stats-words.ts';
import { figure } from '../../client/words/figure.ts';
import type { Skill } from '../../coach/stats/skill.ts';
import type { Stats, Tally } from '../../coach/stats/stats.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { programName } from '../../node/program-name.ts';
import { faint, strong } from '../drawing/palette.ts';
import { indented, tabulated } from '../drawing/picture.ts';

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

/** What the player gives away in one game, and the ideas that would save most of it. */
function skillLines(t: Language, skill: Skill): string[] {
  const { givenAway, comparisons, themes } = skillTold(t, skill, strong);
  const rows = themes.map(({ theme, cells }) => [t(theme.name), ...cells]);
  const practice = themes
    .slice(0, 1)
    .map(({ theme }) => t(m.toPractise({ command: `${programName()} puzzle ${skill.game} --theme ${theme.id}` })));
  return [givenAway, ...indented([...comparisons, ...tabulated(rows, 1), ...practice], 2), ''];
}

/** `waiting` says what will become of the matches that are not yet reviewed. */
export function statsText(t: Language, stats: Stats, waiting: Message): string[] {
  const { results, skill } = stats;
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
    ...notesOnStats(t, stats, waiting),
  ];
}
