import { type Seat, sidesOf } from '../../core/game/game.ts';
import { endsMatch, leadersIn, reachesTarget } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import { times } from '../../core/util/lists.ts';
import type { Entry, Opener, PadTable } from '../../games/shared/pad.ts';
import type { PadMatch } from './book.ts';
import { type PadGame, readSetup } from './setup.ts';

export interface Line {
  readonly entry: Entry;
  /** As things stood before it. */
  readonly table: PadTable;
  /** False for one that a correction has left after the end of the match. */
  readonly isCounted: boolean;
  /** By side: what it scored, and its total by then. */
  readonly gains: readonly number[];
  readonly totals: readonly number[];
  readonly notes: readonly Message[];
}

/** All that follows from what was entered. */
export interface Scorecard extends PadGame {
  readonly match: PadMatch;
  /** The seats of each side. */
  readonly sides: readonly (readonly Seat[])[];
  readonly lines: readonly Line[];
  /** The round in play, or else the last. */
  readonly table: PadTable;
  readonly totals: readonly number[];
  readonly opener: Opener;
  /** The sides with the best score. */
  readonly leaders: readonly number[];
  readonly isOver: boolean;
  /** The side that has just won in mid-round, if it still scores for going out with that same tile. */
  readonly mayGoOut: number | null;
}

/** Null for a match that this version cannot read. */
export function scorecardOf(match: PadMatch): Scorecard | null {
  const setup = readSetup(match);
  if (!setup) return null;
  const { game, rules, options } = setup;
  const sides = sidesOf(game, options);
  const bySide = (values: readonly number[]): number[] => sides.map((_, side) => values[side] ?? 0);
  const first = match.first !== undefined && match.first < options.players ? match.first : null;

  let table: PadTable = { options, number: 1, scores: times(options.players, () => 0), first };
  let opener = rules.opener(table, null);
  let isOver = false;
  let mayGoOut: number | null = null;

  const lines = match.entries.map((entry): Line => {
    const { kind, side } = entry;
    const before = table;
    const { gains, wipes, leader = null, notes = [] } = rules.score(table, entry);
    const isCounted = !isOver || (kind === 'round' && side === mayGoOut);
    mayGoOut = null;
    if (isCounted) {
      const scores = table.scores.map((score, seat) => (wipes ? 0 : score + (gains[game.sideOf(options, seat)] ?? 0)));
      table = { ...table, scores };
      isOver = kind === 'round' ? endsMatch(table) : reachesTarget(options, scores);
      if (isOver && kind === 'play' && rules.paysLastTileInFull) mayGoOut = side ?? null;
      if (!isOver && kind === 'round') {
        table = { ...table, number: table.number + 1 };
        opener = rules.opener(table, { opener, leader });
      }
    }
    return { entry, table: before, isCounted, gains: bySide(gains), totals: bySide(table.scores), notes };
  });

  const totals = bySide(table.scores);
  const leaders = leadersIn(totals, game.lowWins);
  return { ...setup, match, sides, lines, table, totals, opener, leaders, isOver, mayGoOut };
}

/** The line that an entry would make, in place of the one at `index` or after them all. */
export function lineFor({ match }: Scorecard, index: number, entry: Entry): Line | undefined {
  return scorecardOf({ ...match, entries: [...match.entries.slice(0, index), entry] })?.lines[index];
}
