import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type Value = number | string | boolean;

const inWords = (value: Value): Value => (value === true ? 'on' : value === false ? 'off' : value);

export const m = messages('partner', {
  name: 'Partner',
  blurb: 'Two pairs, as in Spain and the Caribbean: seven styles.',

  /** An option's default, and the styles that have another. Choices and styles are named as they are typed. */
  byStyle: ({ usual, others }: { usual: Value; others: readonly { value: Value; styles: readonly string[] }[] }) =>
    [inWords(usual), ...others.map(({ value, styles }) => `${inWords(value)} in ${listed(styles)}`)].join('; '),
  usualTarget: ({ byStyle, games }: { byStyle: string; games: number }) => `${byStyle}; ${games} at a point a round`,
  styleHelp: "a country's rules, which set the defaults of the other options",
  countHelp: "the winners score the pips in the opponents' hands, or in all four",
  blockedHelp:
    'a blocked round goes to the lighter pair, the lightest hand, or the lighter of the blocker and the next seat',
  capicuaHelp: 'points for going out with a tile that fitted both ends',
  chuchazoHelp: 'points for going out with 0-0',
  prizesHelp: ({ prizes }: { prizes: readonly number[] }) =>
    `the winners of rounds 1 to ${prizes.length} score ${listed(prizes)} more`,
  passBonusHelp: 'points for making the other three knock in a row',
  openingPassHelp:
    'points if the next seat knocks on your opening tile and your partner plays; twice as many if it was no double',
  scoringHelp: "pips, a point a round, or six rounds in a row, where a win wipes out the other pair's points",

  sixLoveTooLong: ({ most }: { most: number }) =>
    `in six-love --target is at most ${most}, since each further point doubles the length of the match.`,
  sixLoveMayNotEnd: ({ hand }: { hand: number }) =>
    `six-love with --opening rotate may never end with so few tiles: give --hand ${hand} or more, or --rounds.`,
});
