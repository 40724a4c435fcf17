import { whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { someUnseen } from '../shared/grammar.en.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };
type Scores = Moves & { more: number; less: number };
type Counts = Scores & { count: number; otherCount: number };
/** The unseen tiles that could score after the better move and after the other, and the most that they could. */
type Replies = Moves & { few: readonly string[]; many: readonly string[]; low: number; high: number };

export const m = messages('chain.counting-themes', {
  takeTheScoreName: 'Take the score',
  takeTheScoreLesson:
    'Try each tile at each end, and add up what the ends would make. Points now are certain, and most other plans are not.',
  scoresMore: ({ better, other, count, otherCount, more, less }: Counts) =>
    `${better} makes the ends add up to ${count}, which scores ${more}; ${other} makes ${otherCount}, which scores ${less || 'nothing'}`,
  goesOutScoring: ({ better, other, count, otherCount, more, less }: Counts) =>
    `${better} goes out with the ends adding up to ${count}, and the tile scores ${more}; ${other} makes ${otherCount}, and scores ${less || 'nothing'}`,

  leaveNoScoreName: 'Leave no score',
  leaveNoScoreLesson:
    'Your ends are where the next player starts. Ask which tiles would score on them, and whether you have seen those. A score that hands over a larger one is a loss.',
  leavesLess: ({ better, other, few, many, low, high }: Replies) =>
    `after ${other}, ${someUnseen(many)} could score, for as much as ${high}; after ${better}, ${few.length === 0 ? 'no unseen tile could' : `${someUnseen(few)}, for at most ${low}`}`,

  setUpAScoreName: 'Set up a score',
  setUpAScoreLesson:
    'Leave ends on which your own next tile scores. If the others cannot play, or change little, the points are waiting for you.',
  scoresNextTurn: ({ better, other, who, tile, more, less }: Scores & { who: Person; tile: string }) =>
    `if the ends stay as ${better} leaves them, ${whose(who)} ${tile} scores ${more} next turn; after ${other}, ${whose(who)} best would score ${less || 'nothing'}`,
});
