import type { Skill } from '../../coach/stats/skill.ts';
import type { Stats } from '../../coach/stats/stats.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { sum } from '../../core/util/lists.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Theme } from '../../games/shared/theme.ts';
import { themesOf } from '../../games/themes.ts';
import { m } from './messages.en.ts';

const THEMES_SHOWN = 3;

interface SkillTold {
  readonly givenAway: string;
  /** With the bots, and with the player's own past. */
  readonly comparisons: readonly string[];
  /** The ideas that would save most, with their mistakes and what those cost. */
  readonly themes: readonly { readonly theme: Theme; readonly cells: readonly string[] }[];
}

const rounded = (points: number): string => points.toFixed(points < 1 ? 2 : 1);

/** What the player gives away in one game. */
export function skillTold(t: Language, skill: Skill, stressed = (text: string): string => text): SkillTold {
  const { unit, decisions, trend, bots } = skill;
  const game = gameNamed(skill.game);
  const figure = stressed(rounded(skill.pointsLost));
  const change = trend?.isClear && (trend.lately < trend.earlier ? m.fallen : m.risen);
  return {
    givenAway: t(m.givenAway({ game: stressed(t(game.name)), figure, unit, decisions })),
    comparisons: [
      m.botsGiveAway({ easy: rounded(bots.easy), medium: rounded(bots.medium), hard: rounded(bots.hard) }),
      ...(change ? [change({ earlier: rounded(trend.earlier), lately: rounded(trend.lately) })] : []),
    ].map(t),
    themes: skill.themes
      .flatMap(({ theme: id, mistakes, pointsLost }) => {
        const count = pointsLost < 2 ? pointsLost : Math.round(pointsLost);
        const cells = [m.mistakes({ count: mistakes }), m.points({ count, unit })].map(t);
        return themesOf(game).flatMap((theme) => (theme.id === id ? { theme, cells } : []));
      })
      .slice(0, THEMES_SHOWN),
  };
}

/** What the figures leave out. `waiting` says what will become of the matches that are not yet reviewed. */
export function notesOnStats(t: Language, { results, unreviewed, unfinished }: Stats, waiting: Message): string[] {
  const assisted = sum(results.map((tally) => (tally.assisted ? tally.played : 0)));
  return [
    ...(assisted > 0 ? [t(m.notCounted({ count: assisted }))] : []),
    ...(unreviewed > 0 ? [`${t(m.unreviewed({ count: unreviewed }))} ${t(waiting)}`] : []),
    [...(results.length === 0 ? [m.noneFinished] : []), m.unfinished({ count: unfinished })].map(t).join(' '),
  ];
}
