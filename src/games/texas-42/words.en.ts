import { agree, counted, everyone, listed, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { capitalised } from '../../core/util/text.ts';
import type { SuitId, TrumpsId } from './suits.ts';

type Play = { who: Person; tile: string };
type Bid = { who: Person; bid: number; trumps: TrumpsId };
type Award = { pair: readonly Person[]; score: number };
type Voids = { suits: readonly (number | 'trumps' | 'doubles')[] };
/** Whether a tile beats the `best` in the trick so far. */
type Contest = { beats: boolean; best: string };
/** The reader's side, the points that each side has taken, and what each still needs. */
type Standing = {
  reader: 'bidder' | 'other' | 'onlooker';
  bidders: number;
  others: number;
  toMake: number;
  toSet: number;
};

export const isASuit = (trumps: TrumpsId): boolean => trumps !== 'none' && trumps !== 'nello';

/** In English, a suit's id is also its name. */
export const trumpsName = (trumps: TrumpsId): string => (trumps === 'none' ? 'no trumps' : trumps);

export const declared = (trumps: TrumpsId): string =>
  capitalised(isASuit(trumps) ? `${trumps} are trumps` : trumpsName(trumps));

const beating = ({ beats, best }: Contest): string => `${beats ? 'beats' : 'does not beat'} ${best}`;

export const m = messages('texas-42.words', {
  opening: ({ round, who }: { round: number; who: Person }) =>
    `${round > 1 ? `Round ${round}. ` : ''}${who.name} ${agree(who, 'call', 'calls')} first.`,
  passed: ({ who }: { who: Person }) => `${who.name} passed.`,
  bid: ({ who, bid }: { who: Person; bid: number }) => `${who.name} bid ${bid}.`,
  named: ({ who, trumps }: { who: Person; trumps: TrumpsId }) =>
    `${who.name} named ${trumpsName(trumps)}${isASuit(trumps) ? ' as trumps' : ''}.`,
  led: ({ who, tile }: Play) => `${who.name} led ${tile}.`,
  played: ({ who, tile }: Play) => `${who.name} played ${tile}.`,
  playedBriefly: ({ who, tile }: Play) => `${who.name} ${tile}.`,
  trumped: ({ who, tile }: Play) => `${who.name} trumped with ${tile}.`,
  tookTheTrick: ({ who }: { who: Person }) => `${who.name} took the trick.`,
  tookPoints: ({ who, points }: { who: Person; points: number }) => `${who.name} took the trick, for ${points}.`,
  tookBriefly: ({ who, points }: { who: Person; points: number }) => `${who.name} took ${points}.`,

  // What a move would do, after its name and a colon.
  leavesTheBid: 'leave the bid to the others',
  mustTake: ({ bid }: { bid: number }) => `your side must take ${bid} of the 42 points`,
  allForMarks: ({ marks }: { marks: number }) => `take every trick, for ${counted(marks, 'mark')}`,
  allForPoints: ({ bid }: { bid: number }) => `take every trick, for ${bid}`,
  playAlone: 'play alone, to take no trick',
  suitLedWins: 'the highest of the suit led always wins',
  trumpsHeld: ({ count }: { count: number }) => `you hold ${count} of the 7`,
  leads: ({ suit }: { suit: SuitId }) => `leads ${suit}`,
  losesNello: ({ best }: { best: string }) => `beats ${best}, and taking a trick loses nello`,
  keepsNello: 'loses the trick, as you must',
  follows: (contest: Contest) => `follows, and ${beating(contest)}`,
  trumpsIt: (contest: Contest) => `trumps, and ${beating(contest)}`,
  cannotFollow: (contest: Contest) => `cannot follow, and ${beating(contest)}`,

  nobodyHasBid: 'Nobody has bid.',
  highestBid: ({ who, bid }: { who: Person; bid: number }) => `The highest bid is ${whose(who)} ${bid}.`,
  contract: ({ trumps, who, bid, standing }: Bid & { standing: string }) =>
    `${declared(trumps)}. ${who.name} bid ${bid}: ${standing}.`,
  standing: ({ reader, bidders, others, toMake, toSet }: Standing) => {
    const [first, second] = { bidder: ['we', 'they'], other: ['they', 'we'], onlooker: ['bidders', 'others'] }[reader];
    return toMake > 0 && toSet > 0
      ? `${first} have ${bidders}, need ${toMake}; ${second} have ${others}, need ${toSet} to set`
      : `${first} have ${bidders}${toMake > 0 ? '' : ': made'}; ${second} have ${others}${toSet > 0 ? '' : ': set'}`;
  },
  nelloStanding: ({ tricks }: { tricks: number }) => `the bidder must lose every trick: ${tricks} to go`,
  /** Each of the `plays` is a name and a tile. */
  lastTrick: ({ plays }: { plays: readonly string[] }) => `Last trick: ${plays.join(', ')}.`,
  thisTrick: ({ suit, plays, best }: { suit: SuitId; plays: readonly string[]; best: string }) =>
    `This trick, of ${suit}: ${plays.join(', ')}. ${best} is winning.`,
  countStillOut: ({ tiles }: { tiles: readonly string[] }) => `Count still out: ${tiles.join(', ') || 'none'}.`,
  voidsShown: ({ voids }: { voids: readonly { who: Person; suits: readonly SuitId[] }[] }) =>
    `Shown by not following. ${voids.map(({ who, suits }) => `${who.name}: no ${listed(suits, 'or')}.`).join(' ')}`,
  hand: ({ tiles }: { tiles: readonly { name: string; isTrump: boolean }[] }) =>
    `Hand: ${tiles.map(({ name, isTrump }) => (isTrump ? `${name} (trump)` : name)).join(', ') || 'empty'}.`,
  worth: ({ count }: { count: number }) => `${count || 'no'} count`,
  unseenBySuit: ({ suits }: { suits: readonly { suit: SuitId; count: number }[] }) =>
    `Unseen, by suit: ${suits.map(({ suit, count }) => `${suit} ${count}`).join(', ')}.`,

  // The suits that a seat has failed to follow. The first of these that fits under its name is shown.
  voidsByName: ({ suits }: { suits: readonly SuitId[] }) => `no ${suits.join(' ')}`,
  voidsByNumber: ({ suits }: Voids) =>
    `no ${suits.map((suit) => (suit === 'trumps' ? 'trump' : suit === 'doubles' ? 'double' : suit)).join(' ')}`,
  voidsByLetter: ({ suits }: Voids) =>
    `no ${suits.map((suit) => (suit === 'trumps' ? 'T' : suit === 'doubles' ? 'D' : suit)).join('')}`,
  voidsWithoutRoom: 'no …',

  allPassed: 'All four passed, so nobody scores.',
  allPassedTooOften: ({ rounds }: { rounds: number }) =>
    `All four passed, so nobody scores. After ${rounds} such rounds, the match ends.`,
  nelloMade: ({ who, bid }: Bid) => `${who.name} bid ${bid} in nello, and took no trick: the bid is made.`,
  nelloSet: ({ who, bid }: Bid) => `${who.name} bid ${bid} in nello, and took a trick: the bid is set.`,
  made: ({ who, bid, trumps, taken }: Bid & { taken: number }) =>
    `${who.name} bid ${bid} in ${trumpsName(trumps)}. That side took ${taken}: the bid is made.`,
  set: ({ who, bid, trumps, taken, goal }: Bid & { taken: number; goal: number }) =>
    `${who.name} bid ${bid} in ${trumpsName(trumps)}. The others took ${taken}, which put ${goal} out of reach: the bid is set.`,
  scoreMarks: ({ pair, score }: Award) => `${everyone(pair)} score ${counted(score, 'mark')}.`,
  scorePoints: ({ pair, score }: Award) => `${everyone(pair)} score ${score}.`,
  plusTheBid: 'That is what they took, plus the bid.',

  restAreYours: 'The rest of the tricks are yours.',
  sureToMake: 'Your tiles are sure to make the bid.',
  sureToSet: 'Your tiles are sure to set the bid.',
  sureOfNello: 'You cannot be made to take a trick.',

  // What the keys pick, in the key bar.
  trumpsKeys: 'trumps',
  bidKeys: 'bid',

  coachPass: 'To bid, you want 3 or more of one number with its double. If not, pass.',
  coachBid: 'The highest bidder names trumps. Fall short, and you are set: they score.',
  coachTrumps: 'A trump beats every other suit. Name your longest, best with its double.',
  coachPoints: 'A trick is 1 point, and the five count tiles, marked +5 or +10, add 35 more.',
  coachNello: 'In nello the bidder must lose every trick. Doubles are a suit of their own.',
  coachLead: 'A tile leads its higher number, or trumps. The double is highest in its suit.',
  coachFollow: 'Follow the suit that was led, with a tile marked ▲. Give count to a partner.',
  coachCannotFollow: 'You cannot follow, so any tile will do. Only a trump can take the trick.',
});
