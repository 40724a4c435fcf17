import type { Language, Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { sum } from '../../core/util/lists.ts';
import { tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { type Meld, tilesTaken } from '../shared/row.ts';
import { endToName, meldSum, rowMoveName, tellDiscard } from '../shared/row-words.ts';
import type { Claim, TsungShapMove, TsungShapState, TsungShapView } from './rules.ts';
import { captureIn, capturePoints, capturesFor, isSweep, STACK_SIZE, SWEEP_BONUS } from './rules.ts';
import type { Capture } from './words.en.ts';
import { m } from './words.en.ts';

/** As in `6+4+10 = 20, +40 sweep`. */
export function captureSum(t: Language, table: TsungShapState, move: TsungShapMove): string {
  const capture = captureIn(table, move);
  if (!capture) return '';
  const { row, meld } = capture;
  if (meld.kind === 'pair') return t(m.pairSum({ pips: 2 * meld.tile.pips, points: capturePoints(row, meld) }));
  return isSweep(row, meld) ? t(m.sweepSum({ sum: meldSum(row, meld), bonus: SWEEP_BONUS })) : meldSum(row, meld);
}

/** As much of a capture as its name must say. */
export function captureToName(table: TsungShapState, move: Meld | Claim): Capture {
  const { kind, end } = move.kind === 'claim' ? move.shape : move;
  const capture = captureIn(table, move);
  return { kind, end: capture ? endToName(capture.row, capture.meld) : end };
}

export function captureName(t: Language, { table }: TsungShapView, move: TsungShapMove): string {
  return move.kind === 'claim' ? t(m.claim(captureToName(table, move))) : rowMoveName(t, table.row, move);
}

function tell(
  who: Person,
  { move, before: { table } }: Event<TsungShapView, TsungShapMove>,
  brief: boolean,
): Message | string {
  if (move.kind === 'discard') return tellDiscard(who, table.row, move.tile, move.end, brief);
  const capture = captureIn(table, move);
  if (!capture) return '';
  const { row, meld } = capture;
  const points = capturePoints(row, meld);
  if (brief) return m.capturedBriefly({ kind: move.kind, points });
  const captured = { who, tile: meld.tile.name, taken: namesOf(tilesTaken(row, meld)), points };
  if (move.kind === 'claim') return m.claimed({ ...captured, kind: meld.kind });
  if (meld.kind === 'pair') return m.paired(captured);
  return isSweep(row, meld) ? m.swept(captured) : m.took(captured);
}

export const tsungShapWords: Words<TsungShapView, TsungShapMove> = {
  opening: ({ round, turn }, names) => names.t(m.opening({ round, tiles: STACK_SIZE, who: names.person(turn ?? 0) })),

  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(names.person(event.seat), event, brief)),

  describe: ({ table: { row, turned, stacks }, scores }, names) =>
    [
      m.row({ row: namesOf(row) }),
      m.scores({ players: scores.map((score, seat) => ({ who: names.person(seat), score, faceDown: stacks[seat] })) }),
      ...(turned ? [m.turnedUp({ tile: turned.name })] : []),
    ].map(names.t),

  label: ({ table }, move, { t }) => captureSum(t, table, move),

  explain({ view: { table } }, names) {
    const totals = [0, 1].map((seat) => {
      const points = table.captures.filter((capture) => capture.seat === seat).map((capture) => capture.points);
      return m.capturedInRound({ who: names.person(seat), captures: points, points: sum(points) });
    });
    return [...totals, m.roundOver].map(names.t);
  },

  coach({ table }, move) {
    if (!move) return m.coachWaiting;
    if (move.kind === 'claim') return m.coachClaim;
    if (move.kind === 'pair') return m.coachPair;
    if (move.kind === 'triplet') return m.coachTriplet;
    if (table.turned && capturesFor(table.row, table.turned).length > 0) return m.coachTileCaptures;
    if (table.discarded && capturesFor(table.discarded.row, table.discarded.tile).length > 0) return m.coachCanClaim;
    return m.coachDiscard;
  },
};
