import { messages } from '../../core/language/message.ts';

export const m = messages('texas-42.guide', {
  briefPoints: 'Two pairs. Each trick is 1 point; 5-5 and 6-4 add 10, and 5-0, 4-1, 3-2 add 5.',
  briefCalls: 'Call once: pass, or bid 30 to 42. The highest bidder names trumps, and leads.',
  briefFollowing: 'A tile leads its higher number. Follow that suit if you can, with either half.',
  briefTrumps: 'A trump is in no other suit. The highest trump wins, or else the highest led.',
  briefRanks: 'The double is highest in its suit; the rest rank by their other half.',
  briefMarks: 'Take what you bid, for a mark; fall short, and you are set: the others have it.',

  ideaHeading: 'The idea',
  idea: 'Seats 1 and 3 play 2 and 4, with seven tiles each. Everyone plays one tile to each of seven tricks. A trick is worth 1 point, and five tiles, the count, add their pips to it: 5-5 and 6-4 add 10, and 5-0, 4-1 and 3-2 add 5. That makes 42. One pair promises to take most of them, and the other tries to stop it.',

  biddingHeading: 'Bidding',
  bidding:
    'Each seat calls once: a pass, or a bid above the last, from 30 to 42. A bid of 84 also needs all 42 points, but for two marks; 126, 168 and 210 may each be bid only over 42 less. If all pass, the tiles are dealt again. A hand is worth 30 with three or four of one number, its double among them, and few other tiles that will lose a trick.',

  suitsHeading: 'Trumps and suits',
  suits:
    'The highest bidder names trumps: a number, the doubles, or none ("follow me"). The suits are called blanks, aces, deuces, treys, fours, fives and sixes. A trump belongs to no other suit. Any other tile leads the suit of its higher number, and follows either of its numbers. In a suit the double is highest, and the rest rank by their other half.',
  suitsCaption: 'Fours are trumps, and 4-4 is the highest. Its partner adds the 4-1, so the trick is worth 6.',

  tricksHeading: 'Tricks',
  tricks:
    'The bidder leads first. Follow the suit that was led if you can; if you cannot, play anything. The highest trump takes the trick, or else the highest tile of the suit led, and its player leads next.',
  tricksCaption: '2-1 leads deuces, its higher number. 5-2 beats 3-2, and takes its 5 count.',

  scoringHeading: 'Scoring',
  scoring:
    'A bid is made once the bidders have that many points, and set once they no longer can. The round then ends, and the pair that won it scores a mark, or one for each 42 bid; 7 marks win. With --scoring points, all seven tricks are played: if the bid is made each pair scores what it took, and if it is set only the others score, what they took plus the bid. A bid of 42 or more scores just the bid.',

  nelloHeading: 'Nello',
  nello:
    'With --nello, a bidder of 42 or more may say nello in place of trumps, and must then lose all seven tricks. Their partner sits out, there are no trumps, and the doubles are a suit of their own.',

  bothPassTheTarget: 'If both pairs pass the target in one round, the higher score wins.',
  nobodyBids: ({ rounds }: { rounds: number }) =>
    `If nobody bids in ${rounds} rounds in a row, the match ends as it stands.`,
});
