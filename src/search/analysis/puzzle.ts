import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import type { Match } from '../../core/match/match.ts';
import { mean } from '../../core/util/statistics.ts';
import { pickBest } from '../pick.ts';
import { leadSince, scoresAtTheDeal } from '../sampling/evaluation.ts';
import type { HandTurn } from '../sampling/evidence.ts';
import { candidates, Search } from '../sampling/search.ts';
import type { Tactics } from '../tactics.ts';
import { type Analysis, analyse } from './analyse.ts';
import { type Difficulty, difficulties, ratePuzzle } from './difficulty.ts';

/** As a share of a round's swing: the lead over the next move that is asked for at first. */
const WIDE_GAP = 0.1;
/** So that a puzzle is never long in coming, that lead halves with each this many positions searched. */
const PATIENCE = 40;
/** As multiples of the work that `hard` puts into a move. Each search passes over most of what the one before let through. */
const EFFORT = { skim: 0.04, glance: 0.25, proof: 1.5 };
/** A look is the work of searching one position. Passing one over with no search is this much of a look. */
const UNSEARCHED = 1 / 60;
/** How far from the rating that is wanted a puzzle may be: at first, and how much more with each look. */
const TOLERANCE = { least: 150, eachLook: 3 };
/** The looks after which each demand gives way, since some themes and options can hardly meet it. */
const INSIST = { breadth: 150, mediumMisses: 200 };
/** The last two to give way bound the wait, so they go by all the work done, in which a look is one skim. */
const INSIST_BY_WORK = { rise: 600, lure: 1400 };
/** A puzzle that is aimed at this rating, or higher, is one that `medium` gets wrong. */
const BEYOND_MEDIUM = 1300;
/** About one position in this many is looked at, so that puzzles come from all parts of a round. */
const SPACING = 3;
/** Long hands are slow to search. A hand of Texas 42 must never be too long, or there would be no puzzles of bidding. */
const LONGEST_HAND = { atFirst: 12, atLast: 7 };
const DULL_ONE_IN = 6;
/** Some options leave no choices worth a puzzle, so the hunt gives up after this many deals, or positions searched. */
const MOST = { deals: 20_000, searches: 1500 };

/** How hard a puzzle is to be. With no rating it is only an example, and needs no tempting wrong move. */
export interface Aim {
  readonly rating?: number;
  /** A rating that it is to be above. */
  readonly above?: number;
}

/** What a theme has to say of two moves in the last position of a match. */
export interface Topic {
  /** Whether it is the theme that explains why the first is better. */
  teaches(match: Match, best: HandMove, other: HandMove): boolean;
  /** Whether some other theme speaks for the second. */
  tempts(match: Match, best: HandMove, other: HandMove): boolean;
}

export interface PuzzleWish extends Aim {
  readonly topic?: Topic;
}

export interface FoundPuzzle {
  readonly match: Match;
  readonly analysis: Analysis;
  readonly rating: number;
}

interface Estimate {
  readonly move: HandMove;
  readonly points: number;
}

export const hasOneBestMove = (analysis: Analysis): boolean =>
  analysis.length > 1 && analysis.slice(1).every(({ clearlyWorse }) => clearlyWorse);

/** Best first, by one short batch of deals. Even the smallest analysis spends several times as long on setting up. */
function skim(turn: HandTurn, tactics: Tactics): Estimate[] {
  const search = new Search(turn, tactics, 'club');
  const [moves, scoresBefore] = [candidates(turn, tactics), scoresAtTheDeal(turn)];
  const leads: number[][] = moves.map(() => []);
  const plans = moves.map((move) => [move]);
  search.batch(plans, search.budget * EFFORT.skim, (endings) => {
    for (const [index, { table }] of endings.entries())
      leads[index].push(leadSince(tactics, scoresBefore, table, turn.seat));
  });
  return moves.map((move, index) => ({ move, points: mean(leads[index]) })).sort((a, b) => b.points - a.points);
}

/** The hunt for one puzzle. */
class Hunt {
  searches = 0;
  private looks = 0;
  /** The work of the longer searches, in skims. */
  private analysed = 0;

  constructor(
    private readonly tactics: Tactics,
    private readonly wish: PuzzleWish,
  ) {}

  look(match: Match<RoundView, HandMove>, turn: HandTurn): FoundPuzzle | null {
    const { tactics, wish } = this;
    const { table, hand, options } = turn.view;
    const isShort = hand.length <= Math.max(LONGEST_HAND.atLast, LONGEST_HAND.atFirst - this.searches / 30);
    const wanted = turn.legal.length > 1 && isShort ? this.answersWanted(match, turn) : [];
    const answers = wanted.map((move) => tactics.effect(table, move));
    this.looks += answers.length > 0 ? 1 : UNSEARCHED;
    if (answers.length === 0) return null;

    const gap = (WIDE_GAP * tactics.swing(options)) / 2 ** (this.searches++ / PATIENCE);
    const withRivals = <E extends Estimate>(all: readonly E[]): E[] =>
      all.filter(({ move }, rank) => rank === 0 || !tactics.areAlike?.(all[0].move, move));
    const leads = ([top, ...rest]: readonly Estimate[], by: number): boolean =>
      answers.includes(tactics.effect(table, top.move)) && rest.every(({ points }) => top.points - points >= by);
    const standsOut = (ranked: Analysis<HandMove>, by: number): boolean =>
      leads(ranked, by) &&
      ranked.every(({ winChance }) => ranked[0].winChance >= winChance) &&
      (wish.topic?.teaches(match, ranked[0].move, ranked[1].move) ?? true);

    if (!leads(withRivals(skim(turn, tactics)), 0.7 * gap)) return null;
    if (!standsOut(withRivals(this.analysis(turn, EFFORT.glance)), gap)) return null;
    const analysis = this.analysis(turn, EFFORT.proof);
    const isPuzzle = hasOneBestMove(withRivals(analysis)) && standsOut(withRivals(analysis), gap / 2);
    return isPuzzle ? { match, analysis, rating: ratePuzzle(turn, tactics, analysis[0].move) } : null;
  }

  private get work(): number {
    return this.looks + this.analysed;
  }

  private analysis(turn: HandTurn, effort: number): Analysis<HandMove> {
    this.analysed += effort / EFFORT.skim;
    return analyse(turn, this.tactics, effort);
  }

  /** The moves that would make the puzzle wished for, if the search found one of them to be best. */
  private answersWanted(match: Match, turn: HandTurn): HandMove[] {
    const { tactics, looks } = this;
    const { legal, view, rng } = turn;
    const tiles = new Set(legal.map(({ tile }) => tile));
    // With one tile, the only question is where it goes. In some games that is all there ever is.
    const isThin = !tactics.evidence && (view.hand.length < 3 || (tiles.size < 2 && !tiles.has(null)));
    if (isThin && looks < INSIST.breadth) return [];
    // To pass or to stop is clearly right far more often than any other call is.
    const isDull = (move: HandMove): boolean => !move.tile && (move === legal[0] || tiles.size > 1);
    const takesDull = rng(DULL_ONE_IN) === 0;
    // An answer that several tiles give could be hit on by chance.
    const effect = (move: HandMove): string => tactics.effect(view.table, move);
    const isShared = (move: HandMove): boolean =>
      looks < INSIST.breadth && legal.some((other) => other.tile !== move.tile && effect(other) === effect(move));
    return difficulties(turn, tactics)
      .filter((each) => (takesDull || !isDull(each.answer)) && this.isHardEnough(each) && this.isOnTopic(match, each))
      .map(({ answer }) => answer)
      .filter((answer) => !isShared(answer));
  }

  private isHardEnough({ rating, mediumMisses }: Difficulty): boolean {
    const { wish, looks } = this;
    if (wish.rating === undefined) return true;
    // Where nothing harder turns up, one that is as hard is the next best.
    const floor = (wish.above ?? 0) - Math.max(0, this.work - INSIST_BY_WORK.rise);
    return (
      Math.abs(rating - wish.rating) <= TOLERANCE.least + TOLERANCE.eachLook * looks &&
      rating > floor &&
      (mediumMisses || wish.rating < BEYOND_MEDIUM || wish.topic !== undefined || looks >= INSIST.mediumMisses)
    );
  }

  private isOnTopic(match: Match, { answer, rivals, lures }: Difficulty): boolean {
    const { topic, rating } = this.wish;
    if (!rivals.some((other) => topic?.teaches(match, answer, other) ?? true)) return false;
    const needsALure = rating !== undefined && this.work < INSIST_BY_WORK.lure;
    return !needsALure || lures.length > 0 || rivals.some((other) => topic?.tempts(match, answer, other));
  }
}

/** Club players play the first rounds of `deal`'s matches, until one of them has a clearly best move of the kind wished for. */
export function findPuzzle(
  deal: (attempt: number) => Match<RoundView, HandMove>,
  tactics: Tactics,
  wish: PuzzleWish,
): FoundPuzzle | null {
  const hunt = new Hunt(tactics, wish);
  for (let attempt = 1; attempt <= MOST.deals && hunt.searches < MOST.searches; attempt++) {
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
