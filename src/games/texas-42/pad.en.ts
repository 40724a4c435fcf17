import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type Bid = { bid: number | undefined };

export const m = messages('texas-42.pad', {
  whoBid: 'Who won the bid?',
  allPassed: 'All passed',
  bid: 'Bid',
  marks: ({ marks }: { marks: number }) => counted(marks, 'mark'),
  taken: 'Bidders took',
  result: 'Result',
  madeIt: 'Made it',
  wereSet: 'Were set',
  made: ({ bid }: Bid) => (bid ? `Bid of ${bid} made` : 'Bid made'),
  set: ({ bid }: Bid) => (bid ? `Bid of ${bid} set` : 'Bid set'),
  bidsFirst: ({ who }: { who: string }) => `First to bid: ${who}`,
  noSuchBid: ({ lowest, all, highest }: { lowest: number; all: number; highest: number }) =>
    `A bid is ${lowest} to ${all}, or a multiple of ${all} up to ${highest}.`,
  tooManyTaken: ({ all }: { all: number }) => `A hand has only ${all} points.`,
});
