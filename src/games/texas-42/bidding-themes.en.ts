import { counted, listed, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { TrumpsId } from './suits.ts';

/** An off is a tile that can lose a trick, and its `risk` is the count that may fall on it. */
type Appraisal = { trumps: TrumpsId; held: readonly string[]; offs: readonly { tile: string; risk: number }[] };
type Declaration = { trumps: TrumpsId; held: number; hasTop: boolean; offs: number; risk: number };
/** `hand` is the sentence `handForNello` or `handWithTrumps`. */
type Bid = { hand: string; bid: number };
type Raise = Bid & { lower: number };

export const m = messages('texas-42.bidding-themes', {
  handForNello: ({ end }: { end: number }) => `this is a hand for nello, as every tile has an end of ${end} or less`,
  handWithTrumps: ({ trumps, held, offs }: Appraisal) => {
    const suit = trumps === 'none' ? 'no trumps' : `${trumps} as trumps (${held.join(', ')})`;
    if (offs.length === 0) return `with ${suit}, this hand has no offs`;
    if (offs.length === 1)
      return `with ${suit}, the one off is ${offs[0].tile}, which risks ${offs[0].risk || 'no'} count`;
    const risks = offs.map(({ tile, risk }) => `${tile} (${risk || 'none'})`);
    return `with ${suit}, the offs and the count that each risks are ${listed(risks)}`;
  },

  bidWhatYouHoldName: 'Bid what you hold',
  bidWhatYouHoldLesson:
    'Find your longest number, then your offs: the other tiles that can lose a trick, with the count that may fall on each. Three or four trumps with the double, and one or two offs, are worth 30 or 31. With much less, pass. Go higher only to shut out a later bidder, or with a hand that can hardly lose a trick.',
  higherForMarks: ({ hand, bid, lower, marks, fewer }: Raise & { marks: number; fewer: number }) =>
    `${hand}. Making ${bid} wins ${marks} marks, and making ${lower} only ${fewer}`,
  higherForPoints: ({ hand, bid, lower, atMost }: Raise & { atMost: number }) =>
    `${hand}. Making ${bid} scores ${bid}, and making ${lower} at most ${atMost}`,
  higherForNello: ({ hand }: { hand: string }) => `${hand}. Nello needs a bid of 42`,
  higherToShutOut: ({ hand, bid, lower, who }: Raise & { who: Person }) =>
    `${hand}. Bid ${bid}, not ${lower}, as ${them(who)} has yet to call, and would then need more than ${bid}`,
  worthABid: ({ hand, bid, spare }: Bid & { spare: number }) =>
    `${hand}. That is worth ${bid}, which can afford to lose ${spare} points`,
  outbidPartner: ({ hand, who }: { hand: string; who: Person }) =>
    `${hand}. That is strong enough to take the bid from ${whose(who)} partner`,
  outbidOpponent: ({ hand, bid, who }: Bid & { who: Person }) =>
    `${hand}. That is worth ${bid}, to keep ${them(who)} from naming trumps`,
  leavePartnersBid: ({ hand, bid, who }: Bid & { who: Person }) =>
    `${hand}. That is no reason to outbid ${whose(who)} partner's ${bid}`,
  tooWeak: ({ hand, bid, spare }: Bid & { spare: number }) =>
    `${hand}. That is too weak for ${bid}, which can afford to lose only ${counted(spare, 'point')}`,
  tooWeakForAll: ({ hand, bid }: Bid) =>
    `${hand}. That is too weak for ${bid}, which cannot afford one trick going wrong`,
  lowerIsSafer: ({ hand, bid, spare, higher, fewer }: Bid & { spare: number; higher: number; fewer: number }) =>
    `${hand}. A bid of ${bid} can afford to lose ${counted(spare, 'point')}, and ${higher} can afford ${fewer || 'none'}`,

  bestTrumpsName: 'Name the best trumps',
  bestTrumpsLesson:
    'Length in trumps matters most, and then the top of the suit. Between two suits that are alike, take the one that leaves fewer offs. A hand of doubles may do best with no trumps at all.',
  /** Each of the two is a `declaration`. */
  bestTrumps: ({ better, other }: { better: string; other: string }) => `${better}; ${other}`,
  declaration: ({ trumps, held, hasTop, offs, risk }: Declaration) => {
    const losers = offs === 0 ? 'no offs' : `${counted(offs, 'off')} risking ${risk || 'no'} count`;
    if (trumps === 'none') return `playing without trumps leaves ${losers}`;
    return `${trumps} give ${counted(held, 'trump')} ${hasTop ? 'with' : 'without'} the highest, and ${losers}`;
  },
});
