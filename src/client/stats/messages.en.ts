import type { Unit } from '../../core/game/game.ts';
import { counted, everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

type Count = { count: number };
type Trend = { earlier: string; lately: string };

const matches = (count: number): string => counted(count, 'match', 'matches');

export const m = messages('stats', {
  title: 'Results',
  reviewing: 'Reviewing…',
  skipped: ({ complaint }: { complaint: string }) => `Skipped: ${complaint}`,

  unassisted: 'Without undo or hints',
  hosted: 'Hosted, with friends',
  gameColumn: 'game',
  againstColumn: 'against',
  playedColumn: 'played',
  wonColumn: 'won',
  streakColumn: 'streak',
  bestStreakColumn: 'best streak',
  /** Each of the `kinds` is a level, `human`, `external` or `bot`. */
  opponents: ({ kinds }: { kinds: readonly string[] }) => kinds.join('+'),

  givenAway: ({ game, figure, unit, decisions }: { game: string; figure: string; unit: Unit; decisions: number }) =>
    `${game}: you give away ${figure} ${unit}s a decision, over ${counted(decisions, 'decision')}.`,
  botsGiveAway: ({ easy, medium, hard }: { easy: string; medium: string; hard: string }) =>
    `In your place, easy would give away ${easy}, medium ${medium} and hard ${hard}.`,
  fallen: ({ earlier, lately }: Trend) => `Lately it has fallen from ${earlier} to ${lately}.`,
  risen: ({ earlier, lately }: Trend) => `Lately it has risen from ${earlier} to ${lately}.`,
  mistakes: ({ count }: Count) => counted(count, 'mistake'),
  points: ({ count, unit }: Count & { unit: Unit }) => counted(count, unit),
  toPractise: ({ command }: { command: string }) => `To practise: ${command}`,

  notCounted: ({ count }: Count) =>
    `Not counted: ${matches(count)} with an undo, a hint, a look or a change of players.`,
  unreviewed: ({ count }: Count) => `${matches(count)} not yet reviewed for skill.`,
  noneFinished: 'No finished matches yet.',
  unfinished: ({ count }: Count) => `${matches(count)} unfinished.`,

  atRound: ({ round }: { round: number }) => `round ${round}`,
  atMove: ({ move }: { move: number }) => `move ${move}`,
  drawn: 'drawn',
  wonBy: ({ winners }: { winners: readonly Person[] }) => `${everyone(winners)} won`,
});
