import type { HandMove, RoundView } from '../../games/rounds.ts';
import type { Match } from '../../match/match.ts';
import { allBest, clamp } from '../../util/lists.ts';
import { pickBest } from '../pick.ts';
import type { HandTurn } from '../search/evidence.ts';
import { candidates } from '../search/search.ts';
import type { Tactics } from '../tactics/tactics.ts';
import { type Analysis, analyse } from './analyse.ts';

/** As a share of a round's swing: the lead over the next move that is asked for at first. */
const WIDE_GAP = 0.1;
/** So that a puzzle is never long in coming, what is asked for eases with each this many positions searched. */
const PATIENCE = 15;
/** How far from the rating that is wanted a puzzle may be: at first, and how much more with each position searched. */
const TOLERANCE = { least: 150, eachLook: 4 };
/** As multiples of the work that `hard` puts into a move: enough to pass over most positions, and to be sure of one. */
const EFFORT = { glance: 0.15, proof: 1.5 };
/** About one position in this many is looked at, so that puzzles come from all parts of a round. */
const SPACING = 3;
const DULL_ONE_IN = 6;
/** Some options leave no choices worth a puzzle, so the hunt gives up after this many deals, or positions searched. */
const MOST = { deals: 20_000, looks: 400 };

export const RATINGS = { least: 700, usual: 1450, most: 2000 };

export interface PuzzleWish {
  readonly rating: number;
  /** For a theme: whether the first move would be explained by it, against the second. */
  teaches?(match: Match, best: HandMove, other: HandMove): boolean;
}

export interface FoundPuzzle {
  readonly match: Match;
  readonly analysis: Analysis;
  readonly rating: number;
}

export const hasOneBestMove = (analysis: Analysis): boolean =>
  analysis.length > 1 && analysis.slice(1).every(({ clearlyWorse }) => clearlyWorse);

/** How hard it would be to find `answer`: by which of the bots miss it, and by how much there is to look at. */
export function ratePuzzle(turn: HandTurn, tactics: Tactics, answer: HandMove): number {
  const { table, hand } = turn.view;
  const moves = candidates(turn, tactics);
  const missedBy = (rate: (move: HandMove) => number): number => {
    const picks = allBest(moves, rate);
    return (
      1 - Number(picks.some((move) => tactics.effect(table, move) === tactics.effect(table, answer))) / picks.length
    );
  };
  const bots =
    200 * missedBy((move) => tactics.gain(table, move, hand)) + 450 * missedBy(tactics.heuristic(table, hand));
  const breadth = 130 * Math.log2(moves.length - 1) + 35 * Math.min(hand.length, 8);
  return clamp(10 * Math.round((RATINGS.least - 50 + bots + breadth) / 10), RATINGS.least, RATINGS.most);
}

/** The hunt for one puzzle. */
class Hunt {
  looks = 0;

  constructor(
    private readonly tactics: Tactics,
    private readonly wish: PuzzleWish,
  ) {}

  look(match: Match<RoundView, HandMove>, turn: HandTurn): FoundPuzzle | null {
    const { tactics, wish } = this;
    const { hand, options } = turn.view;
    const moves = candidates(turn, tactics);
    const tiles = new Set(moves.map(({ tile }) => tile));
    // With one tile, the only question is where it goes. In some games that is all there ever is.
    const isThin = !tactics.evidence && (hand.length < 3 || (tiles.size < 2 && !tiles.has(null)));
    if (
      moves.length < 2 ||
      (isThin && this.looks < MOST.looks / 2 && !wish.teaches) ||
      hand.length > Math.max(4, 12 - this.looks / 8)
    )
      return null;

    const tolerance = wish.teaches ? Number.POSITIVE_INFINITY : TOLERANCE.least + TOLERANCE.eachLook * this.looks;
    const suits = (answer: HandMove, others: readonly HandMove[]): boolean =>
      Math.abs(ratePuzzle(turn, tactics, answer) - wish.rating) <= tolerance &&
      others.some((other) => other !== answer && (wish.teaches?.(match, answer, other) ?? true));
    if (!moves.some((move) => suits(move, moves))) {
      this.looks += wish.teaches ? 0 : 1 / 20;
      return null;
    }

    const gap = (WIDE_GAP * tactics.swing(options)) / 2 ** (this.looks++ / PATIENCE);
    const standsOut = ([top, second, ...rest]: Analysis<HandMove>, by: number): boolean =>
      suits(top.move, [second.move]) &&
      [second, ...rest].every(({ points, winChance }) => top.points - points >= by && top.winChance >= winChance);
    const rivals = (all: Analysis<HandMove>): Analysis<HandMove> =>
      all.filter(({ move }, rank) => rank === 0 || !tactics.areAlike?.(all[0].move, move));
    const glance = rivals(analyse(turn, tactics, EFFORT.glance));
    // A pass is clearly right far more often than a bid is, and the cursor starts on it.
    const isDull = glance[0].move === moves[0] && !moves[0].tile && turn.rng(DULL_ONE_IN) > 0;
    if (glance.length < 2 || isDull || !standsOut(glance, gap)) return null;
    const analysis = analyse(turn, tactics, EFFORT.proof);
    const isPuzzle = hasOneBestMove(rivals(analysis)) && standsOut(rivals(analysis), gap / 2);
    return isPuzzle ? { match, analysis, rating: ratePuzzle(turn, tactics, analysis[0].move) } : null;
  }
}

/** Club players play the first rounds of `deal`'s matches, until one of them has a clearly best move of the kind wished for. */
export function findPuzzle(
  deal: (attempt: number) => Match<RoundView, HandMove>,
  tactics: Tactics,
  wish: PuzzleWish,
): FoundPuzzle | null {
  const hunt = new Hunt(tactics, wish);
  for (let attempt = 1; attempt <= MOST.deals && hunt.looks < MOST.looks; attempt++) {
    const match = deal(attempt);
    while (!match.over && match.view(null).round === 1) {
      const turn = match.turn();
      const { view, legal, rng } = turn;
      const found = match.position > 1 && rng(SPACING) === 0 && hunt.look(match, turn);
      if (found) return found;
      match.play(pickBest(legal, tactics.heuristic(view.table, view.hand), rng));
    }
  }
  return null;
}
