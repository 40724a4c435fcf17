import { listed } from '../../core/language/english.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { sum } from '../../core/util/lists.ts';
import { grouped } from '../../core/util/text.ts';
import { tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { tilesTaken } from '../shared/row.ts';
import { meldSum, rowMoveName, tellDiscard } from '../shared/row-words.ts';
import type { TsungShapMove, TsungShapState, TsungShapView } from './rules.ts';
import { captureIn, capturePoints, capturesFor, isSweep, STACK_SIZE, SWEEP_BONUS } from './rules.ts';

/** As in `6+4+10 = 20, +40 sweep`. */
export function captureSum(table: TsungShapState, move: TsungShapMove): string {
  const capture = captureIn(table, move);
  if (!capture) return '';
  const { row, meld } = capture;
  if (meld.kind === 'pair') return `${2 * meld.tile.pips} pips x 10 = ${capturePoints(row, meld)}`;
  return meldSum(row, meld) + (isSweep(row, meld) ? `, +${SWEEP_BONUS} sweep` : '');
}

export function captureName({ table }: TsungShapView, move: TsungShapMove): string {
  if (move.kind !== 'claim') return rowMoveName(table.row, move);
  const capture = captureIn(table, move);
  return `Claim ${capture ? rowMoveName(capture.row, capture.meld).toLowerCase() : ''}`;
}

function tell({ move, before: { table } }: Event<TsungShapView, TsungShapMove>, brief: boolean): string {
  if (move.kind === 'discard') return tellDiscard(table.row, move.tile, move.end, brief);
  const capture = captureIn(table, move);
  if (!capture) return '';
  const { row, meld } = capture;
  const points = capturePoints(row, meld);
  if (brief) return `${move.kind} +${points}`;
  const taken = listed(namesOf(tilesTaken(row, meld)));
  if (move.kind === 'claim') return `claimed the missed ${meld.kind}, ${meld.tile.name} with ${taken}, for ${points}`;
  if (meld.kind === 'pair') return `paired ${meld.tile.name} for ${points}`;
  return `${isSweep(row, meld) ? 'swept' : 'took'} ${taken} with ${meld.tile.name} for ${points}`;
}

export const tsungShapWords: Words<TsungShapView, TsungShapMove> = {
  opening: ({ round, turn }, names) =>
    `${round > 1 ? `Round ${round}. ` : ''}Each has a stack of ${STACK_SIZE}. ${names.act(turn ?? 0, 'start')}.`,

  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(event, brief)),

  describe: ({ table: { row, turned, stacks }, scores }, names) => [
    `Row, left to right: ${namesOf(row).join(', ') || 'empty'}.`,
    `Scores: ${scores.map((score, seat) => `${names.of(seat)} ${grouped(score)} (${stacks[seat]} face down)`).join(', ')}.`,
    ...(turned ? [`Turned up: ${turned.name}.`] : []),
  ],

  label: ({ table }, move) => captureSum(table, move),

  explain({ view: { table } }, names) {
    const totals = [0, 1].map((seat) => {
      const points = table.captures.filter((capture) => capture.seat === seat).map((capture) => capture.points);
      return `${names.of(seat)} captured ${points.length > 1 ? `${points.join('+')} = ` : ''}${sum(points) || 'nothing'}.`;
    });
    return [...totals, 'A stack is used up, which ends the round. The row scores nothing.'];
  },

  coach({ table }, move) {
    if (!move) return 'Pair an end tile with its twin, or make 10, 20 or 30 with two from the row.';
    if (move.kind === 'claim') return 'That discard could have captured. Claim it, and then take your usual turn.';
    if (move.kind === 'pair') return 'The ▲ tile is the twin of yours. A pair scores ten for each pip of both.';
    if (move.kind === 'triplet') return 'Your tile and the ▲ tiles total 10, 20 or 30. Clear the row for 40 more.';
    if (table.turned && capturesFor(table.row, table.turned).length > 0)
      return 'This tile can capture: pick that with ↓. If not, your opponent may claim it.';
    if (table.discarded && capturesFor(table.discarded.row, table.discarded.tile).length > 0)
      return 'That discard could have captured. Pick the claim with ↓.';
    return 'Your tile has no twin at an end, and makes no ten with two, so discard it.';
  },
};
