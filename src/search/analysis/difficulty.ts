import type { HandMove } from '../../core/game/rounds.ts';
import { allBest, clamp } from '../../core/util/lists.ts';
import type { HandTurn } from '../sampling/evidence.ts';
import { candidates } from '../sampling/search.ts';
import type { Tactics } from '../tactics.ts';

export const RATINGS = { least: 700, usual: 1450, most: 2000 };

/** An answer that `medium` finds by a hair counts as this much of a miss. */
const NEAR_MISS = 0.4;

/** How hard a move would be to find, if it were a puzzle's answer. */
export interface Difficulty {
  readonly answer: HandMove;
  /** By which of the bots miss it, or nearly do, and by how much there is to look at. */
  readonly rating: number;
  /** The moves that would be wrong. */
  readonly rivals: readonly HandMove[];
  /** The rivals that tempt: they gain more at once, or `medium` likes them about as much, or more. */
  readonly lures: readonly HandMove[];
  /** Where `medium` likes several moves best, it must miss with most of them. */
  readonly mediumMisses: boolean;
}

/** One for each move with an effect of its own. It takes no search. */
export function difficulties(turn: HandTurn, tactics: Tactics): Difficulty[] {
  const { table, hand } = turn.view;
  const heuristic = tactics.heuristic(table, hand);
  const moves = candidates(turn, tactics).map((move) => ({
    move,
    gain: tactics.gain(table, move, hand),
    liking: heuristic(move),
  }));
  const [easy, medium] = [allBest(moves, ({ gain }) => gain), allBest(moves, ({ liking }) => liking)];
  const areAlike = (a: HandMove, b: HandMove): boolean => a === b || Boolean(tactics.areAlike?.(a, b));
  // A dozen bids are one choice, since any that is near the best is right.
  const choices = moves.filter((each) => moves.find(({ move }) => areAlike(move, each.move)) === each).length;
  const breadth = 130 * Math.log2(Math.max(1, choices - 1)) + 35 * Math.min(hand.length, 8);

  return moves.map((answer) => {
    const rivals = moves.filter(({ move }) => !areAlike(move, answer.move));
    const missedBy = (picks: typeof moves): number =>
      picks.filter((pick) => rivals.includes(pick)).length / picks.length;
    const margin = answer.liking - Math.max(...rivals.map(({ liking }) => liking));
    const nearMiss = NEAR_MISS * clamp(1 - margin / (2 * tactics.leeway), 0, 1);
    const bots = 200 * missedBy(easy) + 450 * Math.max(missedBy(medium), nearMiss);
    const rating = RATINGS.least - 50 + bots + breadth;
    const lures = rivals.filter(({ gain, liking }) => gain > answer.gain || liking >= answer.liking - tactics.leeway);
    return {
      answer: answer.move,
      rating: clamp(10 * Math.round(rating / 10), RATINGS.least, RATINGS.most),
      rivals: rivals.map(({ move }) => move),
      lures: lures.map(({ move }) => move),
      mediumMisses: missedBy(medium) > 1 / 2,
    };
  });
}

export function ratePuzzle(turn: HandTurn, tactics: Tactics, answer: HandMove): number {
  const effect = (move: HandMove): string => tactics.effect(turn.view.table, move);
  return difficulties(turn, tactics).find((each) => effect(each.answer) === effect(answer))?.rating ?? RATINGS.usual;
}
