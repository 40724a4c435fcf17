import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range, sum } from '../../core/util/lists.ts';
import { describeHands, tellTurn, tileDrawn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { meldTotal, tilesTaken } from '../shared/row.ts';
import { meldSum, tellDiscard } from '../shared/row-words.ts';
import { meldsFor } from './melds.ts';
import { type CantonMove, type CantonView, meldsMadeBy } from './rules.ts';
import { m } from './words.en.ts';

function tell(who: Person, event: Event<CantonView, CantonMove>, brief: boolean): Message {
  const { move, before } = event;
  const { row } = before.table;
  const tile = move.tile.name;
  const drawn = tileDrawn(event)?.name ?? null;
  if (move.kind === 'discard')
    return drawn && !brief
      ? m.discardedAndDrew({ who, tile, end: row.length === 0 ? null : move.end, drawn })
      : tellDiscard(who, row, move.tile, move.end, brief);
  const meld = { tile, taken: namesOf(tilesTaken(row, move)), points: meldTotal(row, move) };
  return brief ? m.meldedBriefly(meld) : m.melded({ ...meld, who, drawn });
}

export const cantonWords: Words<CantonView, CantonMove> = {
  opening({ round, table: { cut, dealer } }, names) {
    if (round > 1) return names.t(m.laterOpening({ round, dealer: names.person(dealer) }));
    const cuts = cut.map((tile, seat) => ({ who: names.person(seat), tile: tile.name }));
    return names.t(m.firstOpening({ cuts, dealer: names.person(dealer) }));
  },

  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(names.person(event.seat), event, brief)),

  describe: (view, names) => [
    names.t(m.rowAndBoneyard({ row: namesOf(view.table.row), boneyard: view.stockSize })),
    ...describeHands(view, names),
  ],

  label({ table: { row } }, move, { t }) {
    return move.kind === 'discard'
      ? ''
      : t(m.takes({ taken: namesOf(tilesTaken(row, move)), sum: meldSum(row, move) }));
  },

  explain({ view: { table, handSizes }, hands }, names) {
    const players = range(hands.length).map((seat) => {
      const totals = meldsMadeBy(table, seat);
      return { who: names.person(seat), melds: totals.length, points: sum(totals) };
    });
    const out = handSizes.indexOf(0);
    const left = hands.filter((hand) => hand.length > 0).map(pipsIn);
    return [
      m.meldsMade({ players }),
      out < 0 ? m.targetReached : m.dominoed({ who: names.person(out), hands: left, points: sum(left) }),
    ].map(names.t);
  },

  coach({ table: { row }, hand, stockSize }, move) {
    if (!move) return m.coachWaiting;
    if (row.length === 0) return m.coachEmptyRow;
    if (move.kind === 'pair') return m.coachPair;
    if (move.kind === 'triplet') return m.coachTriplet;
    if (meldsFor(row, [move.tile]).length > 0) return m.coachTileMelds;
    if (meldsFor(row, hand).length > 0) return m.coachOtherTileMelds;
    if (stockSize === 0) return m.coachNoDraws;
    return m.coachDiscard;
  },
};
