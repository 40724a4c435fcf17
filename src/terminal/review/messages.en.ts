import { everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('review', {
  titleOfRound: ({ game, round }: { game: string; round: number }) => `${game}: review of round ${round}`,
  /** As in "3 of 40 decisions". */
  decisions: 'decisions',

  /** `chance` is a percentage, with spaces before it that keep a column in line. */
  wins: ({ chance }: { chance: string }) => `wins ${chance}`,
  reachInAnalyse: ({ position }: { position: number }) => `This position is --at ${position} in analyse.`,
  reachInAny: ({ position }: { position: number }) =>
    `This position is --at ${position} in analyse, replay and resume.`,

  graphLegend: '█ a decision   ▲ the one picked   ? a mistake',
  // One letter each, under the graph's last bar.
  lostMark: 'L',
  tiedMark: 'T',
  wonMark: 'W',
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
