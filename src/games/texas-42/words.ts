import type { Ending, Seat } from '../../core/game/game.ts';
import { counted, listed } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { range } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Event, Words } from '../shared/presenter.ts';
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
  plainName,
  suitName,
  TRICKS,
} from './suits.ts';

type FortyTwoEvent = Event<FortyTwoView, FortyTwoMove>;

export const trumpsName = (trumps: Trumps): string =>
  trumps === NELLO ? 'nello' : trumps === FOLLOW_ME ? 'no trumps' : plainName(trumps);

export const declared = (trumps: Trumps): string =>
  trumps > DOUBLES ? trumpsName(trumps) : `${trumpsName(trumps)} are trumps`;

const voidSuits = (table: FortyTwoState, seat: Seat): Suit[] =>
  range(DOUBLES + 1).filter((suit) => isVoid(table, seat, suit));

const voidsOf = (table: FortyTwoState, seat: Seat): string[] =>
  voidSuits(table, seat).map((suit) => suitName(table.trumps ?? FOLLOW_ME, suit));

/** The suits that a seat has failed to follow, by name if there is room, and else by number. */
export function voidsNote(table: FortyTwoState, seat: Seat, width: number): string {
  const { trumps } = table;
  const suits = voidSuits(table, seat).sort((a, b) => Number(b === trumps) - Number(a === trumps));
  const spellings = [
    suits.map((suit) => suitName(trumps ?? FOLLOW_ME, suit)).join(' '),
    suits.map((suit) => (suit === trumps ? 'trump' : suit === DOUBLES ? 'double' : suit)).join(' '),
    suits.map((suit) => (suit === trumps ? 'T' : suit === DOUBLES ? 'D' : suit)).join(''),
  ];
  return suits.length === 0 ? '' : `no ${spellings.find(({ length }) => length + 3 <= width) ?? '…'}`;
}

/** The count tiles that have not been played, in the viewer's hand or another. */
export const countStillOut = ({ played }: FortyTwoState): Domino[] =>
  DOUBLE_SIX.filter((tile) => countOf(tile) > 0 && !(played & (1 << tile.id))).sort(
    (a, b) => b.pips - a.pips || b.id - a.id,
  );

/** What each side has and needs, the bidders first. */
export function standing({ table, seat: viewer }: FortyTwoView, contract: Contract): string[] {
  const { taken, trumps } = table;
  const bidders = pairOf(contract.seat);
  if (trumps === NELLO)
    return [
      `the bidder must lose every trick: ${TRICKS - tricksOf(table).length + Number(table.trick !== null)} to go`,
    ];
  const { toMake, toSet } = stillNeeded(contract, taken);
  const who = (side: number): string =>
    viewer === null ? (side === bidders ? 'bidders' : 'others') : side === pairOf(viewer) ? 'we' : 'they';
  const isOpen = toMake > 0 && toSet > 0;
  return [
    `${who(bidders)} have ${taken[bidders]}${isOpen ? `, need ${toMake}` : toMake > 0 ? '' : ': made'}`,
    `${who(1 - bidders)} have ${taken[1 - bidders]}${isOpen ? `, need ${toSet} to set` : toSet > 0 ? '' : ': set'}`,
  ];
}

export function whatItDoes({ table, hand }: FortyTwoView, move: FortyTwoMove): string {
  if (move.kind === 'pass') return 'leave the bid to the others';
  if (move.kind === 'bid') {
    const marks = table.options.scoring === 'marks' ? counted(marksFor(move.bid), 'mark') : String(move.bid);
    return move.bid < ALL_POINTS
      ? `your side must take ${move.bid} of the 42 points`
      : `take every trick, for ${marks}`;
  }
  if (move.kind === 'trump') {
    if (move.trumps > DOUBLES)
      return move.trumps === NELLO ? 'play alone, to take no trick' : 'the highest of the suit led always wins';
    return `you hold ${hand.filter((tile) => isTrump(move.trumps, tile)).length} of the 7`;
  }
  const trumps = table.trumps ?? FOLLOW_ME;
  const { suit, winner } = trickWith(table, trumps, move.tile);
  if (!table.trick) return `leads ${suitName(trumps, suit)}`;
  if (trumps === NELLO && table.turn === table.contract?.seat)
    return winner.tile === move.tile
      ? `beats ${table.trick.winner.tile.name}, and taking a trick loses nello`
      : 'loses the trick, as you must';
  const deed = follows(trumps, suit, move.tile) ? 'follows' : isTrump(trumps, move.tile) ? 'trumps' : 'cannot follow';
  return `${deed}, and ${winner.tile === move.tile ? 'beats' : 'does not beat'} ${table.trick.winner.tile.name}`;
}

function deed({ move, before }: FortyTwoEvent, brief: boolean): string {
  const { trumps, trick } = before.table;
  if (move.kind === 'pass') return 'passed';
  if (move.kind === 'bid') return `bid ${move.bid}`;
  if (move.kind === 'trump') return `named ${trumpsName(move.trumps)}${move.trumps > DOUBLES ? '' : ' as trumps'}`;
  if (!trick) return `led ${move.tile.name}`;
  const isTrumping = trumps !== null && trick.suit !== trumps && isTrump(trumps, move.tile);
  return brief ? move.tile.name : `${isTrumping ? 'trumped with' : 'played'} ${move.tile.name}`;
}

function tell(event: FortyTwoEvent, names: Names, brief: boolean): string {
  const { lastTrick, trick } = event.after.table;
  const told = `${names.of(event.seat)} ${deed(event, brief)}.`;
  if (event.before.table.trumps === NELLO && !trick && lastTrick)
    return `${told} ${names.of(lastTrick.winner.seat)} took the trick.`;
  if (!event.move.tile || trick || !lastTrick) return told;
  return `${told} ${names.of(lastTrick.winner.seat)} took ${brief ? '' : 'the trick, for '}${lastTrick.points}.`;
}

const playsIn = ({ plays }: Trick, names: Names): string =>
  plays.map(({ seat, tile }) => `${names.of(seat)} ${tile.name}`).join(', ');

function describePlay(view: FortyTwoView, contract: Contract, trumps: Trumps, names: Names): string[] {
  const { table } = view;
  const { trick, lastTrick } = table;
  return [
    `${capitalised(declared(trumps))}. ${names.of(contract.seat)} bid ${contract.bid}: ${standing(view, contract).join('; ')}.`,
    ...(lastTrick ? [`Last trick: ${playsIn(lastTrick, names)}.`] : []),
    ...(trick
      ? [
          `This trick, of ${suitName(trumps, trick.suit)}: ${playsIn(trick, names)}. ${trick.winner.tile.name} is winning.`,
        ]
      : []),
    ...facts(table, names),
  ];
}

function facts(table: FortyTwoState, names: Names): string[] {
  const voids = range(SEATS).flatMap((seat) =>
    table.voids[seat] ? `${names.of(seat)}: no ${listed(voidsOf(table, seat), 'or')}.` : [],
  );
  return [
    `Count still out: ${namesOf(countStillOut(table)).join(', ') || 'none'}.`,
    ...(voids.length > 0 ? [`Shown by not following. ${voids.join(' ')}`] : []),
  ];
}

function explain({ view: { table } }: Ending<FortyTwoView>, names: Names): string[] {
  const { contract, trumps, taken, options } = table;
  if (!contract)
    return [
      `All four passed, so nobody scores.${table.isLast ? ` After ${MOST_PASSED_OUT} such rounds, the match ends.` : ''}`,
    ];
  const bidders = pairOf(contract.seat);
  const isMade = wasMade(table, contract);
  const goal = Math.min(contract.bid, ALL_POINTS);
  const how =
    trumps === NELLO
      ? `nello, and took ${isMade ? 'no' : 'a'} trick`
      : `${trumpsName(trumps ?? FOLLOW_ME)}. ${isMade ? `That side took ${taken[bidders]}` : `The others took ${taken[1 - bidders]}, which put ${goal} out of reach`}`;
  const scored = awards(table, contract).flatMap((points, side) =>
    points > 0
      ? `${names.act([side, partnerOf(side)], 'score')} ${options.scoring === 'marks' ? counted(points, 'mark') : points}.`
      : [],
  );
  const why =
    !isMade && options.scoring === 'points' && contract.bid < ALL_POINTS
      ? ' That is what they took, plus the bid.'
      : '';
  return [
    `${names.of(contract.seat)} bid ${contract.bid} in ${how}: the bid is ${isMade ? 'made' : 'set'}.`,
    scored.join(' ') + why,
  ];
}

function coach({ table, hand }: FortyTwoView, move: FortyTwoMove | null): string {
  const { trumps, trick } = table;
  if (move?.kind === 'pass') return 'To bid, you want 3 or more of one number with its double. If not, pass.';
  if (move?.kind === 'bid') return 'The highest bidder names trumps. Fall short, and you are set: they score.';
  if (move?.kind === 'trump') return 'A trump beats every other suit. Name your longest, best with its double.';
  if (!move || trumps === null) return 'A trick is 1 point, and the five count tiles, marked +5 or +10, add 35 more.';
  if (trumps === NELLO) return 'In nello the bidder must lose every trick. Doubles are a suit of their own.';
  if (!trick) return 'A tile leads its higher number, or trumps. The double is highest in its suit.';
  if (hand.some((tile) => follows(trumps, trick.suit, tile)))
    return 'Follow the suit that was led, with a tile marked ▲. Give count to a partner.';
  return 'You cannot follow, so any tile will do. Only a trump can take the trick.';
}

export const fortyTwoWords: Words<FortyTwoView, FortyTwoMove> = {
  opening: ({ round, turn }, names) => `${round > 1 ? `Round ${round}. ` : ''}${names.act(turn ?? 0, 'call')} first.`,
  narrate: (run, names, brief) => run.map((event) => tell(event, names, brief)).join(' '),

  describe(view, names) {
    const { table, seat, hand, scores } = view;
    const { contract, trumps } = table;
    const bidding = contract ? `The highest bid is ${names.whose(contract.seat)} ${contract.bid}.` : 'Nobody has bid.';
    const tiles = bySuit(hand, trumps ?? FOLLOW_ME)
      .flat()
      .map((tile) => `${tile.name}${trumps !== null && isTrump(trumps, tile) ? ' (trump)' : ''}`);
    return [
      ...(contract && trumps !== null ? describePlay(view, contract, trumps, names) : [bidding]),
      `Scores: ${names.withScores(scores, [
        [0, 2],
        [1, 3],
      ])}.`,
      ...(seat === null ? [] : [`Hand: ${tiles.join(', ') || 'empty'}.`]),
    ];
  },

  label: whatItDoes,
  explain,
  worthOf: (_view, tiles) => `${countIn(tiles) || 'no'} count`,

  track({ table }, unseen, names) {
    const trumps = table.trumps ?? FOLLOW_ME;
    const suits = range(DOUBLES + 1).filter((suit) => suit < DOUBLES || trumps === DOUBLES || trumps === NELLO);
    const counts = suits.map(
      (suit) => `${suitName(trumps, suit)} ${unseen.filter((tile) => follows(trumps, suit, tile)).length}`,
    );
    return [`Unseen, by suit: ${counts.join(', ')}.`, ...facts(table, names)];
  },

  coach,
};
