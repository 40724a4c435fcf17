import type { HandMove, RoundView } from '../../games/rounds.ts';
import type { Match } from '../../match/match.ts';
import { allBest } from '../../util/lists.ts';
import { pickBest } from '../pick.ts';
import type { HandTurn } from '../search/evidence.ts';
import { candidates } from '../search/search.ts';
import type { Tactics } from '../tactics/tactics.ts';
import type { Analysis } from './analyse.ts';
import { analyse } from './analyse.ts';

/** As a share of a round's swing: the lead over the next move that is asked for at first. */
const WIDE_GAP = 0.12;
/** So that a puzzle is never long in coming, the lead that is asked for halves after this many positions. */
const PATIENCE = 25;
/** As a multiple of the work that `hard` puts into a move: enough to pass over most positions. */
const GLANCE = 0.15;
/** About one position in this many is looked at, so that puzzles come from all parts of a round. */
const SPACING = 4;

export const hasOneBestMove = (analysis: Analysis): boolean =>
  analysis.length > 1 && analysis.slice(1).every(({ clearlyWorse }) => clearlyWorse);

/** The moves that gain most at once, and of those, the ones that shed most. With one tile, a tie leaves it open. */
function greedyEffects(turn: HandTurn, tactics: Tactics): string[] {
  const { table, hand } = turn.view;
  const moves = candidates(turn, tactics);
  const richest = allBest(moves, (move) => tactics.gain(table, move));
  const greedy = allBest(richest, ({ tile }) => tile?.pips ?? 0);
  return hand.length === 1 && greedy.length > 1 ? [] : greedy.map((move) => tactics.effect(table, move));
}

function solve(turn: HandTurn, tactics: Tactics, gap: number): Analysis<HandMove> | null {
  const { table, options } = turn.view;
  const greedy = greedyEffects(turn, tactics);
  if (candidates(turn, tactics).length <= Math.max(1, greedy.length)) return null;
  const standsOut = ([top, ...others]: Analysis<HandMove>, share: number): boolean =>
    !greedy.includes(tactics.effect(table, top.move)) &&
    others.every(
      ({ points, winChance }) => top.points - points >= share * tactics.swing(options) && top.winChance >= winChance,
    );

  if (!standsOut(analyse(turn, tactics, GLANCE), gap)) return null;
  const analysis = analyse(turn, tactics);
  return hasOneBestMove(analysis) && standsOut(analysis, gap / 2) ? analysis : null;
}

/** Club players play the first rounds of `deal`'s matches, until one of them has a clearly best move that greed would miss. */
export function findPuzzle(
  deal: (attempt: number) => Match<RoundView, HandMove>,
  tactics: Tactics,
): { readonly match: Match; readonly analysis: Analysis } {
  for (let attempt = 1, looked = 0; ; attempt++) {
    const match = deal(attempt);
    while (!match.over && match.view(null).round === 1) {
      const turn = match.turn();
      const { view, legal, rng } = turn;
      if (match.position > 1 && legal.length > 1 && rng(SPACING) === 0) {
        const analysis = solve(turn, tactics, WIDE_GAP / 2 ** (looked++ / PATIENCE));
        if (analysis) return { match, analysis };
      }
      match.play(pickBest(legal, tactics.judge(view.table, view.hand), rng));
    }
  }
}
