import type { Guide } from '../shared/guide.ts';
export const partnerGuide: Guide = {
  brief: [
    'Two pairs; your partner sits opposite. Play goes to your right.',
    'Add a tile that matches an open end. If you cannot, knock. Nobody draws.',
    'The first player out wins the round for their pair, and scores the pips left.',
    'If nobody can move, the round is blocked, and the lighter hands win it.',
    '"no 6s" by a player is what their knocks have shown.',
  ],

  sections: [
    {
      heading: 'The idea',
      text: 'Partner is the four-handed game of Spain, Latin America and the Caribbean. Seats 1 and 3 play 2 and 4, counter-clockwise, with seven tiles each, so every tile of a double-six set is in play. The highest double opens the first round. Match a tile to an end if you can, and knock if you cannot.',
    },
    {
      heading: 'Going out',
      text: "The first player out ends the round. Their pair scores the pips in the opponents' hands or, with --count all, in all four. With --capicua N, going out with a tile that fitted both ends is worth N more.",
      example: {
        options: { style: 'dominican', hand: 2, rounds: 1 },
        shuffles: ['6-6 5-3 6-5 1-0 6-3 2-0 4-0 2-1'],
        moves: ['6-6', '6-5 left', '6-3', 'knock', '5-3 right'],
        caption: 'The ends were 5 and 3, and the last tile 5-3: capicúa! 10 pips in all hands and 25 make 35.',
        scores: [35, 0, 35, 0],
      },
    },
    {
      heading: 'A blocked round',
      text: 'When nobody can move, --blocked says who wins: the pair with fewer pips (side), the pair with the lightest single hand (hand), or the lighter of whoever laid the last tile and the next seat, with the blocker winning if level (blocker). It scores as going out does, with nothing taken off. In a tie nobody scores.',
    },
    {
      heading: 'Chuchazo, and prizes',
      text: 'With --chuchazo N, going out with 0-0 is worth N more. With --prizes, the winners of rounds 1 to 4 score 100, 75, 50 and 25 more.',
      example: {
        options: { style: 'quinientos', hand: 2, rounds: 1 },
        shuffles: ['6-6 0-0 6-5 1-1 6-0 2-1 4-3 4-2'],
        moves: ['6-6', '6-5 left', '6-0', 'knock', '0-0'],
        caption: 'Out with 0-0: chuchazo! 18 pips in all hands, 100 for that, and the first prize of 100 make 218.',
        scores: [218, 0, 218, 0],
      },
    },
    {
      heading: 'Pass bonus, and six-love',
      text: "With --pass-bonus N, when three seats knock in a row, the fourth seat's pair scores N. With --opening-pass N, if the next seat knocks on the opening tile and the opener's partner then plays, their pair scores N, or twice N if that tile was no double. With --scoring games or six-love, a round is worth one point and there are no bonuses. In six-love a pair on nought that beats a pair with points sends both pairs back to nought, so a match needs six wins in a row.",
    },
    {
      heading: 'The seven styles',
      text: "Latin: to 100, and the opening rotates. Spanish: the same to 300, counting all hands. In all the others the winner opens. Puerto Rican: to 200, counting all hands. Quinientos, Puerto Rico's game to 500: the same, with the prizes, and 100 for capicúa and for chuchazo. Dominican: to 200, counting all hands, with 25 for capicúa and for a pass bonus, and the blocker's rule. Cuban: ten tiles each from a double-nine set, and the lightest hand wins a block. Jamaican: six-love, and the lightest hand wins a block. A style only sets defaults, so your own table's rules are a flag away.",
    },
  ],

  rulings: [
    'For capicúa, the two ends must show different numbers.',
    'A pass bonus or an opening pass that would reach the target is not given.',
    "A blocked round wins its prize too, and a tied round's prize is lost.",
    'After a tie, or when six-love goes back to nought, there is no winner to open, so the highest double does.',
  ],
};
