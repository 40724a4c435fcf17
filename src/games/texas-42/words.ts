import type { Ending, Seat } from '../../core/game/game.ts';
import type { Language, Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range } from '../../core/util/lists.ts';
import type { Event, Words } from '../shared/presenter.ts';
import { m as shared } from '../shared/words.en.ts';
import { marksFor } from './bidding.ts';
import { awards, MOST_PASSED_OUT, trickWith } from './rules.ts';
import type { Contract, FortyTwoMove, FortyTwoState, FortyTwoView, Trick } from './state.ts';
import { isVoid, pairOf, partnerOf, SEATS, stillNeeded, tricksOf, wasMade } from './state.ts';
import type { Suit, Trumps } from './suits.ts';
import {
  ALL_POINTS,
  bySuit,
  countIn,
  countOf,
  DOUBLES,
  FOLLOW_ME,
  follows,
  isTrump,
  NELLO,
  suitId,
  TRICKS,
  trumpsId,
} from './suits.ts';
import { m } from './words.en.ts';

type FortyTwoEvent = Event<FortyTwoView, FortyTwoMove>;

const PAIRS = [0, 1].map((seat) => [seat, partnerOf(seat)]);

const voidSuits = (table: FortyTwoState, seat: Seat): Suit[] =>
  range(DOUBLES + 1).filter((suit) => isVoid(table, seat, suit));

/** The suits that a seat has failed to follow, by name if there is room, and else by number. */
export function voidsNote(t: Language, table: FortyTwoState, seat: Seat, width: number): string {
  const trumps = table.trumps ?? FOLLOW_ME;
  const suits = voidSuits(table, seat).sort((a, b) => Number(b === trumps) - Number(a === trumps));
  if (suits.length === 0) return '';
  const numbered = suits.map((suit) => (suit === trumps ? 'trumps' : suit === DOUBLES ? 'doubles' : suit));
  const spellings = [
    m.voidsByName({ suits: suits.map((suit) => suitId(trumps, suit)) }),
    m.voidsByNumber({ suits: numbered }),
    m.voidsByLetter({ suits: numbered }),
  ];
  return spellings.map(t).find(({ length }) => length <= width) ?? t(m.voidsWithoutRoom);
}

export const countMark = (tile: Domino, trumps: Trumps | null): string =>
  countOf(tile) > 0 && trumps !== NELLO ? `+${countOf(tile)}` : '';

/** The count tiles that have not been played, in the viewer's hand or another. */
export const countStillOut = ({ played }: FortyTwoState): Domino[] =>
  DOUBLE_SIX.filter((tile) => countOf(tile) > 0 && !(played & (1 << tile.id))).sort(
    (a, b) => b.pips - a.pips || b.id - a.id,
  );

/** What each side has and needs, the bidders first. */
export function standing({ table, seat: viewer }: FortyTwoView, contract: Contract): Message {
  const { taken, trumps } = table;
  const bidders = pairOf(contract.seat);
  if (trumps === NELLO)
    return m.nelloStanding({ tricks: TRICKS - tricksOf(table).length + Number(table.trick !== null) });
  return m.standing({
    reader: viewer === null ? 'onlooker' : pairOf(viewer) === bidders ? 'bidder' : 'other',
    bidders: taken[bidders],
    others: taken[1 - bidders],
    ...stillNeeded(contract, taken),
  });
}

export function whatItDoes({ table, hand }: FortyTwoView, move: FortyTwoMove): Message {
  if (move.kind === 'pass') return m.leavesTheBid;
  if (move.kind === 'bid') {
    const { bid } = move;
    if (bid < ALL_POINTS) return m.mustTake({ bid });
    return table.options.scoring === 'marks' ? m.allForMarks({ marks: marksFor(bid) }) : m.allForPoints({ bid });
  }
  if (move.kind === 'trump') {
    if (move.trumps > DOUBLES) return move.trumps === NELLO ? m.playAlone : m.suitLedWins;
    return m.trumpsHeld({ count: hand.filter((tile) => isTrump(move.trumps, tile)).length });
  }
  const trumps = table.trumps ?? FOLLOW_ME;
  const { suit, winner } = trickWith(table, trumps, move.tile);
  if (!table.trick) return m.leads({ suit: suitId(trumps, suit) });
  const [beats, best] = [winner.tile === move.tile, table.trick.winner.tile.name];
  if (trumps === NELLO && table.turn === table.contract?.seat) return beats ? m.losesNello({ best }) : m.keepsNello;
  if (follows(trumps, suit, move.tile)) return m.follows({ beats, best });
  return (isTrump(trumps, move.tile) ? m.trumpsIt : m.cannotFollow)({ beats, best });
}

function tellMove({ seat, move, before }: FortyTwoEvent, names: Names, brief: boolean): Message {
  const { trumps, trick } = before.table;
  const who = names.person(seat);
  if (move.kind === 'pass') return m.passed({ who });
  if (move.kind === 'bid') return m.bid({ who, bid: move.bid });
  if (move.kind === 'trump') return m.named({ who, trumps: trumpsId(move.trumps) });
  const play = { who, tile: move.tile.name };
  if (!trick) return m.led(play);
  if (brief) return m.playedBriefly(play);
  const isTrumping = trumps !== null && trick.suit !== trumps && isTrump(trumps, move.tile);
  return isTrumping ? m.trumped(play) : m.played(play);
}

/** Who took the trick, if the move completed one. */
function tellTrick({ move, before, after }: FortyTwoEvent, names: Names, brief: boolean): Message[] {
  const { lastTrick, trick } = after.table;
  if (!move.tile || trick || !lastTrick) return [];
  const who = names.person(lastTrick.winner.seat);
  if (before.table.trumps === NELLO) return [m.tookTheTrick({ who })];
  return [(brief ? m.tookBriefly : m.tookPoints)({ who, points: lastTrick.points })];
}

const playsIn = ({ plays }: Trick, names: Names): string[] =>
  plays.map(({ seat, tile }) => `${names.of(seat)} ${tile.name}`);

function describePlay(view: FortyTwoView, contract: Contract, trumps: Trumps, names: Names): Message[] {
  const { table } = view;
  const { trick, lastTrick } = table;
  const { seat, bid } = contract;
  return [
    m.contract({ trumps: trumpsId(trumps), who: names.person(seat), bid, standing: standing(view, contract) }),
    ...(lastTrick ? [m.lastTrick({ plays: playsIn(lastTrick, names) })] : []),
    ...(trick
      ? [m.thisTrick({ suit: suitId(trumps, trick.suit), plays: playsIn(trick, names), best: trick.winner.tile.name })]
      : []),
    ...countAndVoids(table, names),
  ];
}

function countAndVoids(table: FortyTwoState, names: Names): Message[] {
  const voids = range(SEATS)
    .filter((seat) => table.voids[seat])
    .map((seat) => ({
      who: names.person(seat),
      suits: voidSuits(table, seat).map((suit) => suitId(table.trumps ?? FOLLOW_ME, suit)),
    }));
  return [
    m.countStillOut({ tiles: namesOf(countStillOut(table)) }),
    ...(voids.length > 0 ? [m.voidsShown({ voids })] : []),
  ];
}

function verdict(table: FortyTwoState, contract: Contract, names: Names): Message {
  const { trumps, taken } = table;
  const { seat, bid } = contract;
  const isMade = wasMade(table, contract);
  const facts = { who: names.person(seat), bid, trumps: trumpsId(trumps ?? FOLLOW_ME) };
  if (trumps === NELLO) return isMade ? m.nelloMade(facts) : m.nelloSet(facts);
  return isMade
    ? m.made({ ...facts, taken: taken[pairOf(seat)] })
    : m.set({ ...facts, taken: taken[1 - pairOf(seat)], goal: Math.min(bid, ALL_POINTS) });
}

function explain({ view: { table } }: Ending<FortyTwoView>, names: Names): string[] {
  const { t } = names;
  const { contract, options } = table;
  if (!contract) return [t(table.isLast ? m.allPassedTooOften({ rounds: MOST_PASSED_OUT }) : m.allPassed)];
  const scoreIn = options.scoring === 'marks' ? m.scoreMarks : m.scorePoints;
  const scored = awards(table, contract).flatMap((score, side) =>
    score > 0 ? [scoreIn({ pair: names.people([side, partnerOf(side)]), score })] : [],
  );
  if (!wasMade(table, contract) && options.scoring === 'points' && contract.bid < ALL_POINTS) scored.push(m.plusTheBid);
  return [t(verdict(table, contract, names)), scored.map(t).join(' ')];
}

function coach({ table, hand }: FortyTwoView, move: FortyTwoMove | null): Message {
  const { trumps, trick } = table;
  if (move?.kind === 'pass') return m.coachPass;
  if (move?.kind === 'bid') return m.coachBid;
  if (move?.kind === 'trump') return m.coachTrumps;
  if (!move || trumps === null) return m.coachPoints;
  if (trumps === NELLO) return m.coachNello;
  if (!trick) return m.coachLead;
  if (hand.some((tile) => follows(trumps, trick.suit, tile))) return m.coachFollow;
  return m.coachCannotFollow;
}

export const fortyTwoWords: Words<FortyTwoView, FortyTwoMove> = {
  opening: ({ round, turn }, names) => names.t(m.opening({ round, who: names.person(turn ?? 0) })),
  narrate: (run, names, brief) =>
    run
      .flatMap((event) => [tellMove(event, names, brief), ...tellTrick(event, names, brief)])
      .map(names.t)
      .join(' '),

  describe(view, names) {
    const { table, seat, hand, scores } = view;
    const { contract, trumps } = table;
    const bidding = contract ? m.highestBid({ who: names.person(contract.seat), bid: contract.bid }) : m.nobodyHasBid;
    const tiles = bySuit(hand, trumps ?? FOLLOW_ME)
      .flat()
      .map((tile) => ({ name: tile.name, isTrump: trumps !== null && isTrump(trumps, tile) }));
    return [
      ...(contract && trumps !== null ? describePlay(view, contract, trumps, names) : [bidding]),
      shared.sideScores({ scores: names.withScores(scores, PAIRS) }),
      ...(seat === null ? [] : [m.hand({ tiles })]),
    ].map(names.t);
  },

  label: (view, move, { t }) => t(whatItDoes(view, move)),
  explain,
  worthOf: (_view, tiles) => m.worth({ count: countIn(tiles) }),

  track({ table }, unseen, names) {
    const trumps = table.trumps ?? FOLLOW_ME;
    const suits = range(DOUBLES + 1)
      .filter((suit) => suit < DOUBLES || trumps === DOUBLES || trumps === NELLO)
      .map((suit) => ({
        suit: suitId(trumps, suit),
        count: unseen.filter((tile) => follows(trumps, suit, tile)).length,
      }));
    return [m.unseenBySuit({ suits }), ...countAndVoids(table, names)].map(names.t);
  },

  coach,
};
