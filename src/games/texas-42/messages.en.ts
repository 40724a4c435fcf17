import { messages } from '../../core/language/message.ts';
import type { SuitId } from './suits.ts';

export const m = messages('texas-42', {
  name: 'Texas 42',
  blurb: 'Two pairs bid, name trumps and take tricks.',
  scoringHelp: 'a round is worth a mark for making or setting the bid, or the points taken',
  firstHelp: 'the seat that calls first in round 1',
  allPassHelp: 'if nobody bids, deal again, or make the last seat bid',
  nelloHelp: 'a bidder of 42 or more may play to take no trick at all',
  usualTarget: ({ marks, points }: { marks: number; points: number }) => `${marks} marks, or ${points} points`,
  usualRounds: 'play to the target',
  off: 'off',

  mustBid: 'the other three have passed, so the last seat must bid',
  stillBidding: 'the bidding is not over: pass, or bid as in "bid 30"',
  nameTrumps: 'the bidding is over, and the bidder names trumps, as in "trump 4"',
  mustPlay: 'trumps have been named, and the move is to play a tile',
  noSuchBid: ({ bid }: { bid: number }) => `a bid is from 30 to 42, or 84, 126, 168 or 210, and not ${bid}`,
  bidTooLow: ({ over }: { over: number }) => `${over} has been bid, and a bid must be higher`,
  bidTooHigh: ({ bid, over }: { bid: number; over: number }) => `${bid} may be bid only over ${over}`,
  nelloNeeds42: 'nello needs a bid of 42 or more',
  nelloIsOff: 'nello is played only with --nello',
  mustFollow: ({ suit, follower }: { suit: SuitId; follower: string }) =>
    `${suit} were led, and ${follower} can follow`,
  /** The `tile` shows the number that was led, but belongs to the trumps, or in nello to the doubles. */
  onlySeemsToFollow: ({
    suit,
    follower,
    tile,
    isTrump,
  }: {
    suit: SuitId;
    follower: string;
    tile: string;
    isTrump: boolean;
  }) => `${suit} were led, and ${follower} can follow, while ${tile} is only ${isTrump ? 'a trump' : 'a double'}`,
});
