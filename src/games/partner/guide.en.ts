import { messages } from '../../core/language/message.ts';

export const m = messages('partner.guide', {
  briefPairs: 'Two pairs; your partner sits opposite. Play goes to your right.',
  briefPlaying: 'Add a tile that matches an open end. If you cannot, knock. Nobody draws.',
  briefGoingOut: 'The first player out wins the round for their pair, and scores the pips left.',
  briefBlocked: 'If nobody can move, the round is blocked, and the lighter hands win it.',
  briefLacks: '"no 6s" by a player is what their knocks have shown.',

  ideaHeading: 'The idea',
  idea: 'Partner is the four-handed game of Spain, Latin America and the Caribbean. Seats 1 and 3 play 2 and 4, counter-clockwise, with seven tiles each, so every tile of a double-six set is in play. The highest double opens the first round. Match a tile to an end if you can, and knock if you cannot.',
  goingOutHeading: 'Going out',
  goingOut:
    "The first player out ends the round. Their pair scores the pips in the opponents' hands or, with --count all, in all four. With --capicua N, going out with a tile that fitted both ends is worth N more.",
  goingOutCaption: 'The ends were 5 and 3, and the last tile 5-3: capicúa! 10 pips in all hands and 25 make 35.',
  blockedHeading: 'A blocked round',
  blocked:
    'When nobody can move, --blocked says who wins: the pair with fewer pips (side), the pair with the lightest single hand (hand), or the lighter of whoever laid the last tile and the next seat, with the blocker winning if level (blocker). It scores as going out does, with nothing taken off. In a tie nobody scores.',
  chuchazoHeading: 'Chuchazo, and prizes',
  chuchazo:
    'With --chuchazo N, going out with 0-0 is worth N more. With --prizes, the winners of rounds 1 to 4 score 100, 75, 50 and 25 more.',
  chuchazoCaption: 'Out with 0-0: chuchazo! 18 pips in all hands, 100 for that, and the first prize of 100 make 218.',
  passBonusHeading: 'Pass bonus, and six-love',
  passBonus:
    "With --pass-bonus N, when three seats knock in a row, the fourth seat's pair scores N. With --opening-pass N, if the next seat knocks on the opening tile and the opener's partner then plays, their pair scores N, or twice N if that tile was no double. With --scoring games or six-love, a round is worth one point and there are no bonuses. In six-love a pair on nought that beats a pair with points sends both pairs back to nought, so a match needs six wins in a row.",
  stylesHeading: 'The seven styles',
  styles:
    "Latin: to 100, and the opening rotates. Spanish: the same to 300, counting all hands. In all the others the winner opens. Puerto Rican: to 200, counting all hands. Quinientos, Puerto Rico's game to 500: the same, with the prizes, and 100 for capicúa and for chuchazo. Dominican: to 200, counting all hands, with 25 for capicúa and for a pass bonus, and the blocker's rule. Cuban: ten tiles each from a double-nine set, and the lightest hand wins a block. Jamaican: six-love, and the lightest hand wins a block. A style only sets defaults, so your own table's rules are a flag away.",

  rulingCapicua: 'For capicúa, the two ends must show different numbers.',
  rulingPassBonus: 'A pass bonus or an opening pass that would reach the target is not given.',
  rulingPrize: "A blocked round wins its prize too, and a tied round's prize is lost.",
  rulingNoWinner:
    'After a tie, or when six-love goes back to nought, there is no winner to open, so the highest double does.',
});
