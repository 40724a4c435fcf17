import type { Unit } from '../../core/game/game.ts';
import { counted, listed, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { aboutPoints, howOften } from '../../games/shared/grammar.en.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };
/** One figure for each: an average in points or pips, or a chance from 0 to 1. */
type Figures = Moves & { after: number; otherwise: number };
type FiguresOf = Figures & { who: Person };
/** How often each wins the round, as in "62%". */
type Percents = Moves & { betterWins: string; otherWins: string };
type Cost = { other: string; points: number; unit: Unit };
/** The best move, and those that are level with it. */
type Level = { best: string; others: readonly string[] };

/** How a solved ending comes out, after the move's name. */
function result(points: number, unit: Unit): string {
  if (points === 0) return 'ties the round';
  return points > 0 ? `wins the round by ${counted(points, unit)}` : `loses the round by ${counted(-points, unit)}`;
}

/** All but the first two are sentences without their first capital and their full stop. */
export const m = messages('advice', {
  noChoice: 'There is no choice here.',
  /** The last in a list of moves. */
  otherMoves: ({ count }: { count: number }) => `${count} other moves`,
  idea: ({ theme, fact }: { theme: string; fact: string }) => `${theme}: ${fact}`,

  winsMoreOften: ({ better, other, betterWins, otherWins }: Percents) =>
    `${better} wins the round ${betterWins} of the time, against ${otherWins} for ${other}`,
  solved: ({ better, other, after, otherwise, unit }: Figures & { unit: Unit }) =>
    `with best play, ${better} ${result(after, unit)}, and ${other} ${result(otherwise, unit)}`,
  sureToWin: ({ better, other, otherWins }: Percents) =>
    `with best play, ${better} is sure to win the round, and ${other} wins it ${otherWins} of the time`,
  winsButCosts: ({ other, points, unit }: Cost) =>
    `${other} wins the round more often, but costs ${aboutPoints(points, unit)} on average`,
  costs: ({ other, points, unit }: Cost) => `${other} costs ${aboutPoints(points, unit)}`,
  bothInFigures: ({
    better,
    other,
    betterWins,
    otherWins,
    betterPoints,
    otherPoints,
    unit,
  }: Percents & { betterPoints: string; otherPoints: string; unit: Unit }) =>
    `in this round, ${better} wins ${betterWins} of the time, for ${betterPoints} ${unit}s, and ${other} ${otherWins}, for ${otherPoints}`,
  tooClose: ({ best, others }: Level) => `${listed([best, ...others])} are too close to call`,
  looksBetter: ({ better, other }: Moves) => `${better} looks better than ${other}, but luck may explain the gap`,
  equallyGood: ({ best, others }: Level) => `${listed([best, ...others])} are equally good`,
  sameResult: ({ best, others, points, unit }: Level & { points: number; unit: Unit }) =>
    `${listed([best, ...others])} are equally good: with best play, each ${result(points, unit)}`,
  alsoGood: ({ best, others }: Level) => `${listed(others, 'or')} would do about as well as ${best}`,

  winsAtOnce: ({ better, other }: Moves) =>
    `${better} reaches the target and wins the match at once, which ${other} does not`,
  winsTheMatch: ({ better, other, after, otherwise, who }: FiguresOf) =>
    `after ${better}, this round wins ${whose(who)} side the match ${howOften(after)}; after ${other}, ${howOften(otherwise)}`,
  losesTheMatch: ({ better, other, after, otherwise, who }: FiguresOf) =>
    `after ${other}, this round loses ${whose(who)} side the match ${howOften(otherwise)}; after ${better}, ${howOften(after)}`,
  scoresNow: ({ better, other, after, otherwise }: Moves & { after: number; otherwise: number | null }) =>
    `${better} scores ${after}, and ${other} scores ${otherwise ?? 'nothing'}`,
  restOfTurn: ({ better, other, after, otherwise }: Figures) =>
    `after ${better}, the rest of this turn scores ${after} on average; after ${other}, ${otherwise}`,
  nextTurn: ({ better, other, after, otherwise, who, tile }: FiguresOf & { tile: string | null }) =>
    `after ${better}, ${whose(who)} next turn scores ${after} on average${tile ? `, mostly with ${tile}` : ''}; after ${other}, ${otherwise}`,
  canPlay: ({ better, other, after, otherwise, who }: FiguresOf) =>
    `after ${better}, ${them(who)} can play next turn ${howOften(after)}; after ${other}, ${howOften(otherwise)}`,
  blocksAtOnce: ({
    blocker,
    open,
    after,
    otherwise,
    who,
  }: Omit<FiguresOf, keyof Moves> & { blocker: string; open: string }) =>
    `${blocker} blocks the round, and it goes ${whose(who)} way ${howOften(after)}; after ${open}, ${howOften(otherwise)}`,
  winningBlock: ({ better, other, after, otherwise }: Figures) =>
    `${better} leads to a winning block ${howOften(after)}; ${other}, ${howOften(otherwise)}`,
  losingBlock: ({ better, other, after, otherwise }: Figures) =>
    `${other} leads to a losing block ${howOften(otherwise)}; ${better}, ${howOften(after)}`,
  pipsLeft: ({ better, other, after, otherwise, who }: FiguresOf) =>
    `after ${better}, the round ends with ${after} pips in ${whose(who)} hand on average; after ${other}, ${otherwise}`,
});
