import type { Unit } from '../../core/game/game.ts';
import { counted, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { aboutPoints, does } from '../../games/shared/grammar.en.ts';

/** `lost` is what the mistakes cost in all, and null if that is nothing. */
type Totals = { decisions: number; best: number; fine: number; mistakes: number; lost: number | null; unit: Unit };
type Place = { round: number; move: number };

const place = ({ round, move }: Place): string => `Round ${round}, move ${move}`;

export const m = messages('look-back', {
  title: ({ game }: { game: string }) => `${game}: review`,
  judgedFairly: 'judged by what could be known then',
  noDecisions: 'There were no real decisions to grade.',
  summary: ({ decisions, best, fine, mistakes, lost, unit }: Totals) =>
    `${counted(decisions, 'decision')}: ${best} best, ${fine} too close to call, ${counted(mistakes, 'mistake')}${
      lost === null ? '' : ` worth ${aboutPoints(lost, unit)}`
    }.`,

  place,
  decision: ({ name, played, ...at }: Place & { name: string; played: string }) => `${place(at)}, ${name}: ${played}`,
  cost: ({ points, unit }: { points: number; unit: Unit }) => `cost ${aboutPoints(points, unit)}`,
  costChances: 'wins less often',
  best: 'best',
  tooClose: 'too close to call',
  better: ({ move }: { move: string }) => `Better: ${move}.`,
  firstChoice: ({ move }: { move: string }) => `The first choice was ${move}, but it is too close to call.`,

  graphCaption: ({ round, who }: { round: number; who: Person }) =>
    `Round ${round}: ${whose(who)} chance of winning it after each decision`,
  lostLegend: 'the round was lost',
  tiedLegend: 'it was tied',
  wonLegend: 'the round was won',

  played: ({ move }: { move: string }) => `${move} (played)`,
  moveColumn: 'move',
  winsColumn: 'wins this round',
  pointsColumn: ({ unit }: { unit: Unit }) => `${unit}s this round`,
  proved: 'proved',
  /** `points` are below 0 for a loss. */
  bestPlayResult: ({ move, who, points }: { move: string; who: Person; points: number }) =>
    `Best play on both sides after ${move}: ${
      points === 0 ? 'the round is tied' : `${does(who, points > 0 ? 'win' : 'lose')} the round by ${Math.abs(points)}`
    }.`,
  stepOf: ({ step, steps }: { step: number; steps: number }) => `move ${step} of ${steps}`,
});
