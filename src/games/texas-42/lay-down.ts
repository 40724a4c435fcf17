import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { range, without } from '../../core/util/lists.ts';
import type { LayDown } from '../shared/presenter.ts';
import { fortyTwoRules, trickWith } from './rules.ts';
import type { Contract, FortyTwoMove, FortyTwoView } from './state.ts';
import { isVoid, pairOf, SEATS, stillNeeded } from './state.ts';
import type { Suit, Trumps } from './suits.ts';
import { ALL_POINTS, countIn, DOUBLES, follows, NELLO, powerOf, suitLed } from './suits.ts';
import { m } from './words.en.ts';

const SUITS: readonly Suit[] = range(DOUBLES + 1);

/** The unseen tiles, less the suits that the seat has failed to follow. */
function mayHold({ table, hand }: FortyTwoView, trumps: Trumps, seat: Seat): Domino[] {
  return DOUBLE_SIX.filter(
    (tile) =>
      (table.played & (1 << tile.id)) === 0 &&
      !hand.includes(tile) &&
      !SUITS.some((suit) => isVoid(table, seat, suit) && follows(trumps, suit, tile)),
  );
}

const beats = (trumps: Trumps, suit: Suit, tile: Domino, other: Domino): boolean =>
  powerOf(trumps, suit, tile) > powerOf(trumps, suit, other);

/** Whether a seat can keep `tile` through these leads: it needs another tile to follow each one with. */
function outlasts(trumps: Trumps, tile: Domino, holding: readonly Domino[], leads: readonly Domino[]): boolean {
  const led = leads.map((lead) => suitLed(trumps, lead));
  return led.every(
    (suit) =>
      !follows(trumps, suit, tile) ||
      holding.filter((each) => follows(trumps, suit, each)).length > led.filter((each) => each === suit).length,
  );
}

/** The tiles that win when led one by one after `before`. A sure lead never spoils another, so any may go first. */
function sureLeads(
  trumps: Trumps,
  hand: readonly Domino[],
  holdings: readonly (readonly Domino[])[],
  before: readonly Domino[],
): Domino[] {
  const leads = [...before];
  const isSure = (lead: Domino): boolean =>
    !leads.includes(lead) &&
    holdings.every((holding) =>
      holding.every(
        (tile) => !beats(trumps, suitLed(trumps, lead), tile, lead) || !outlasts(trumps, tile, holding, leads),
      ),
    );
  for (let lead = hand.find(isSure); lead; lead = hand.find(isSure)) leads.push(lead);
  return leads.slice(before.length);
}

/** What playing `tile` makes certain, if it takes this trick. A partner who may overtake it would take the lead away. */
function claimWith(view: FortyTwoView, contract: Contract, trumps: Trumps, seat: Seat, tile: Domino): Message | null {
  const { table, hand, options } = view;
  const { suit, plays, winner, points } = trickWith(table, trumps, tile);
  const others = range(SEATS).filter((other) => other !== seat);
  const mayOvertake = (other: Seat): boolean =>
    !plays.some((play) => play.seat === other) &&
    mayHold(view, trumps, other).some((held) => beats(trumps, suit, held, tile));
  if (winner.seat !== seat || others.some(mayOvertake)) return null;

  const holdings = others.map((other) => mayHold(view, trumps, other));
  const leads = sureLeads(trumps, without(hand, tile), holdings, table.trick ? [] : [tile]);
  if (leads.length === hand.length - 1) return m.restAreYours;

  // Where the points themselves are scored, every trick matters.
  if (options.scoring === 'points' && contract.bid < ALL_POINTS) return null;
  const sure = points + leads.length + countIn(leads);
  const { toMake, toSet } = stillNeeded(contract, table.taken);
  if (pairOf(seat) === pairOf(contract.seat)) return sure >= toMake ? m.sureToMake : null;
  return sure >= toSet ? m.sureToSet : null;
}

/** For the bidder of nello: `tile` loses this trick, and the rest of the hand is under every lead that can come. */
function nelloClaimWith(view: FortyTwoView, seat: Seat, tile: Domino): Message | null {
  const { table, hand } = view;
  if (trickWith(table, NELLO, tile).winner.seat === seat) return null;
  const leads = range(SEATS).flatMap((other) => (pairOf(other) === pairOf(seat) ? [] : mayHold(view, NELLO, other)));
  const mayWin = (held: Domino): boolean => leads.some((lead) => beats(NELLO, suitLed(NELLO, lead), held, lead));
  return without(hand, tile).some(mayWin) ? null : m.sureOfNello;
}

/** The next tile of a hand that is certain, wherever the unseen tiles lie and however they are played. */
export function layDown(view: FortyTwoView): LayDown<FortyTwoMove> | null {
  const { seat, table, hand } = view;
  const { contract, trumps } = table;
  if (seat === null || seat !== table.turn || !contract || trumps === null) return null;
  if (trumps === NELLO && seat !== contract.seat) return null;
  for (const move of fortyTwoRules.moves(table, hand)) {
    const { tile } = move;
    const claim =
      tile && (trumps === NELLO ? nelloClaimWith(view, seat, tile) : claimWith(view, contract, trumps, seat, tile));
    if (claim) return { move, claim };
  }
  return null;
}
