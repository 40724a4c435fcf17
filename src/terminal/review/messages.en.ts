import type { Unit } from '../../core/game/game.ts';
import { counted, everyone, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { aboutPoints } from '../../games/shared/grammar.en.ts';

/** `lost` is what the mistakes cost in all, and null if that is nothing. */
type Totals = { decisions: number; best: number; fine: number; mistakes: number; lost: number | null; unit: Unit };
type Place = { round: number; move: number };

const place = ({ round, move }: Place): string => `Round ${round}, move ${move}`;

export const m = messages('review', {
  title: ({ game }: { game: string }) => `${game}: review`,
  titleOfRound: ({ game, round }: { game: string; round: number }) => `${game}: review of round ${round}`,
  judgedFairly: 'judged by what could be known then',
  /** As in "3 of 40 decisions". */
  decisions: 'decisions',
  noDecisions: 'There were no real decisions to grade.',
  summary: ({ decisions, best, fine, mistakes, lost, unit }: Totals) =>
    `${counted(decisions, 'decision')}: ${best} best, ${fine} too close to call, ${counted(mistakes, 'mistake')}${
      lost === null ? '' : ` worth ${aboutPoints(lost, unit)}`
    }.`,

  place,
  decision: ({ name, played, ...at }: Place & { name: string; played: string }) => `${place(at)}, ${name}: ${played}`,
  /** `chance` is a percentage, with spaces before it that keep a column in line. */
  wins: ({ chance }: { chance: string }) => `wins ${chance}`,
  cost: ({ points, unit }: { points: number; unit: Unit }) => `cost ${aboutPoints(points, unit)}`,
  best: 'best',
  tooClose: 'too close to call',
  better: ({ move }: { move: string }) => `Better: ${move}.`,
  firstChoice: ({ move }: { move: string }) => `The first choice was ${move}, but it is too close to call.`,
  reachInAnalyse: ({ position }: { position: number }) => `This position is --at ${position} in analyse.`,
  reachInAny: ({ position }: { position: number }) =>
    `This position is --at ${position} in analyse, replay and resume.`,

  graphCaption: ({ round, who }: { round: number; who: Person }) =>
    `Round ${round}: ${whose(who)} chance of winning it after each decision`,
  graphLegend: '█ a decision   ▲ the one picked   ? a mistake',
  // One letter each, under the graph's last bar, and then what it stands for.
  lostMark: 'L',
  tiedMark: 'T',
  wonMark: 'W',
  lostLegend: 'the round was lost',
  tiedLegend: 'it was tied',
  wonLegend: 'the round was won',
  chancesHeading: 'The chance of winning the round, after each decision:',
  chances: ({ round, name, chances }: { round: number; name: string; chances: readonly string[] }) =>
    `Round ${round}, ${name}: ${chances.join(' ')}`,

  sheetTitle: 'The score sheet',
  sheetHeading: 'The score sheet:',
  roundColumn: 'round',
  sideColumn: ({ people }: { people: readonly Person[] }) => everyone(people),
  totalColumn: 'total',
  mistakesColumn: 'mistakes',

  playOnTip: 'play on',
  decisionTip: 'decision',
  roundTip: 'round',
  mistakeTip: 'mistake',
  tableTip: 'table',
  scoresTip: 'scores',
});
