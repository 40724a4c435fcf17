import type { End } from '../../core/game/notation.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino, pipsIn } from '../../core/tiles/domino.ts';
import { best, times } from '../../core/util/lists.ts';
import { bitsOf, countBits, handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { Row } from '../shared/row.ts';
import { isTriplet } from '../shared/row.ts';
import { cantonEffect } from './effect.ts';
import { isPair, meldsFor } from './melds.ts';
import { m } from './messages.en.ts';
import { type CantonMove, type CantonState, cantonRules, meldPoints } from './rules.ts';

const completing = (isMeld: (total: number) => boolean): number[] =>
  times(25, (pips) => bitsOf(DOUBLE_SIX.filter((tile) => isMeld(tile.pips + pips))));

/** The tiles that would meld, by the pips that they would take from the row. */
const PAIRS_WITH = completing(isPair);
const TRIPLETS_WITH = completing(isTriplet);
const WHOLE_SET = bitsOf(DOUBLE_SIX);

const ALL_PIPS = pipsIn(DOUBLE_SIX);

export function unseenBits({ row, melds }: CantonState, hand: Hand): number {
  let seen = bitsOf(row) | bitsOf(hand);
  for (const meld of melds) seen |= bitsOf(meld.tiles);
  return WHOLE_SET & ~seen;
}

/** The tiles that could meld once `tile` has joined the row. */
export function repliesTo(row: Row, tile: Domino, end: End): number {
  const size = row.length;
  const pairs = PAIRS_WITH[tile.pips];
  if (size === 0) return pairs;
  const near = row[end === 'left' ? 0 : size - 1].pips;
  const far = row[end === 'left' ? size - 1 : 0].pips;
  const farTwo = size > 1 ? TRIPLETS_WITH[far + row[end === 'left' ? size - 2 : 1].pips] : 0;
  return pairs | PAIRS_WITH[far] | TRIPLETS_WITH[tile.pips + near] | TRIPLETS_WITH[tile.pips + far] | farTwo;
}

export const cantonTactics: Tactics<CantonState, CantonMove> = {
  rules: cantonRules,
  gain: meldPoints,

  heuristic(table, hand) {
    const unseen = unseenBits(table, hand);
    return (move) =>
      move.kind === 'discard'
        ? -countBits(unseen & repliesTo(table.row, move.tile, move.end))
        : 10 + meldPoints(table, move) / 4;
  },
  leeway: 1.5,

  effect: cantonEffect,
  budget: 7_000_000,
  solvedFrom: 6,

  positionKey({ table: { row, scores, options }, hands }) {
    const totals = (tiles: Row): string => String.fromCharCode(...tiles.map(({ pips }) => pips + 1));
    const isTargetNear = Math.max(...scores) + ALL_PIPS >= (options.target ?? Number.POSITIVE_INFINITY);
    return `${totals(row)}\0${handsKey(hands)}${isTargetNear ? scores : ''}`;
  },

  isPlanned: ({ kind }) => kind !== 'discard',
  drawsLeft: ({ stock }) => stock.length > 0,
  horizon: ({ stockSize }) => (stockSize > 3 ? 3 : Number.POSITIVE_INFINITY),
  swing: () => 80,

  missedChance({ table, hand }, move) {
    const melds = meldsFor(table.row, hand);
    if (move.kind !== 'discard' || melds.length === 0) return null;
    const meld = best(melds, (candidate) => meldPoints(table, candidate));
    return m.missedMeld({ kind: meld.kind, tile: meld.tile.name, points: meldPoints(table, meld) });
  },
};
