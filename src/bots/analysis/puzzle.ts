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
const PATIENCE = 15;
/** After this many, it looks only where a club player would not be greedy either, which finds one much sooner. */
const LOOKS_ANYWHERE = 4;
/** It also keeps to ever smaller hands, where the search is quicker and surer. */
const largestHand = (looks: number): number => Math.max(3, 8 - looks / 4);
/** As multiples of the work that `hard` puts into a move: enough to pass over most positions, and to be sure of one. */
const EFFORT = { glance: 0.1, proof: 1 };
/** About one position in this many is looked at, so that puzzles come from all parts of a round. */
const SPACING = 4;

/** Some options leave no choices worth a puzzle, so the hunt gives up after this many deals, or positions searched. */
const MOST = { deals: 3000, looks: 300 };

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

function isWorthALook(turn: HandTurn, tactics: Tactics, looks: number): boolean {
  const { table, hand } = turn.view;
  if (hand.length > largestHand(looks)) return false;
  const [moves, greedy] = [candidates(turn, tactics), greedyEffects(turn, tactics)];
  const hopefuls = looks < LOOKS_ANYWHERE ? moves : allBest(moves, tactics.heuristic(table, hand));
  return moves.length > 1 && hopefuls.some((move) => !greedy.includes(tactics.effect(table, move)));
}

function solve(turn: HandTurn, tactics: Tactics, gap: number): Analysis<HandMove> | null {
  const { table, options } = turn.view;
  const greedy = greedyEffects(turn, tactics);
  const standsOut = ([top, ...others]: Analysis<HandMove>, share: number): boolean =>
    !greedy.includes(tactics.effect(table, top.move)) &&
    others.every(
      ({ points, winChance }) => top.points - points >= share * tactics.swing(options) && top.winChance >= winChance,
    );

  const glance = analyse(turn, tactics, EFFORT.glance);
  if (!standsOut(glance, gap) || !glance[1].clearlyWorse) return null;
  const analysis = analyse(turn, tactics, EFFORT.proof);
  return hasOneBestMove(analysis) && standsOut(analysis, gap / 2) ? analysis : null;
}

/** Club players play the first rounds of `deal`'s matches, until one of them has a clearly best move that greed would miss. */
export function findPuzzle(
  deal: (attempt: number) => Match<RoundView, HandMove>,
  tactics: Tactics,
): { readonly match: Match; readonly analysis: Analysis } | null {
  for (let attempt = 1, looked = 0; attempt <= MOST.deals && looked < MOST.looks; attempt++) {
    const match = deal(attempt);
    while (!match.over && match.view(null).round === 1) {
      const turn = match.turn();
      const { view, legal, rng } = turn;
      if (match.position > 1 && rng(SPACING) === 0 && isWorthALook(turn, tactics, looked)) {
        const analysis = solve(turn, tactics, WIDE_GAP / 2 ** (looked++ / PATIENCE));
        if (analysis) return { match, analysis };
      }
      match.play(pickBest(legal, tactics.heuristic(view.table, view.hand), rng));
    }
  }
  return null;
}
