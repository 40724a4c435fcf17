import type { Seat } from '../../games/game.ts';
import type { HandMove, Round, Table } from '../../games/rounds.ts';
import type { Dice } from '../../tiles/shuffle.ts';
import type { Tactics } from '../tactics/tactics.ts';
import type { World } from './imagination.ts';
import { prospects } from './prospects.ts';
import { moveInStyle } from './styles.ts';
import type { Work } from './work.ts';

interface Solution {
  readonly table: Table;
  readonly worth: number;
}

/** Plays imagined rounds to their end, for one seat. */
export class Playout {
  constructor(
    private readonly tactics: Tactics,
    private readonly seat: Seat,
    private readonly work: Work,
    private readonly horizon: number,
  ) {}

  /** The table at the end of the round, if `first` is played in `world`. */
  run({ round: start, styles }: World, first: HandMove, dice: Dice): Table {
    const { tactics } = this;
    let round = tactics.rules.play(start, first);
    let turnsLeft = this.horizon;
    for (let last = this.seat, seat = round.table.turn; seat !== null; last = seat, seat = round.table.turn) {
      if (seat !== last && turnsLeft-- === 0) break;
      if (tactics.worthSolving(round)) return this.solve(round, -1, 1, styles).table;
      const hand = round.hands[seat];
      const moves = tactics.rules.moves(round.table, hand);
      this.work.consider(hand, moves);
      const move = moves.length > 1 ? moveInStyle(tactics, styles[seat], round.table, hand, moves, dice) : moves[0];
      round = tactics.rules.play(round, move);
    }
    return round.table;
  }

  /** Best play with every hand open, by alpha-beta search. All the other sides are taken to play against ours. */
  private solve(round: Round, floor: number, ceiling: number, styles: World['styles']): Solution {
    const { table, hands } = round;
    const { rules } = this.tactics;
    if (table.turn === null) return { table, worth: prospects(this.tactics, table, this.seat) };

    const hand = hands[table.turn];
    let moves = rules.moves(table, hand);
    this.work.consider(hand, moves);
    if (moves.length > 1) {
      const g = (m: HandMove) => this.tactics.gain(table, m);
      if ((globalThis as any).P.model && styles[table.turn] === 'greedy') {
        let top = -99;
        for (const m of moves) top = Math.max(top, g(m));
        moves = moves.filter((m) => g(m) === top);
      } else if ((globalThis as any).P.order) moves = moves.toSorted((a, b) => g(b) - g(a));
    }
    const ours = rules.sideOf(table.options, table.turn) === rules.sideOf(table.options, this.seat);
    let [low, high] = [floor, ceiling];
    let chosen: Solution | undefined;
    for (const move of moves) {
      const solution = this.solve(rules.play(round, move), low, high, styles);
      if (!chosen || (ours ? solution.worth > chosen.worth : solution.worth < chosen.worth)) chosen = solution;
      if (ours) low = Math.max(low, solution.worth);
      else high = Math.min(high, solution.worth);
      if (low >= high) break;
    }
    return chosen as Solution;
  }
}
