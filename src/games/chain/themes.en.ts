import { aNumber, counted, listed, them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { does, some } from '../shared/grammar.en.ts';

type Numbers = readonly number[];
/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };
type About = Moves & { who: Person };
type Block = {
  blocking: string;
  instead: string;
  dead: Numbers;
  open: Numbers;
  who: Person;
  /** Null where pairs add up their pips. */
  rival: Person | null;
  ours: number;
  theirs: number;
};

const plural = (numbers: Numbers): string => listed(numbers.map((number) => `${number}s`));

/** As in "only 4s", or "4s and 2s". */
const ends = (open: Numbers): string => (open.length === 1 ? `only ${open[0]}s` : plural(open));

export const m = messages('chain.themes', {
  blockWhenLightName: 'Block only when light',
  blockWhenLightLesson:
    'When every tile of a number is on the table, leaving it at both ends stops the round, and the fewest pips win. Count first: block if you are lighter than the others are likely to be, and never if you are heavier.',
  blocks: ({ blocking, instead, dead, open, who, rival, ours, theirs }: Block) => {
    const pips = rival
      ? `${counted(ours, 'pip')} in ${whose(who)} hand against about ${theirs} for ${them(rival)}`
      : `about ${ours} pips on ${whose(who)} side against about ${theirs}`;
    return `${blocking} blocks the round, as no ${listed(dead, 'or')} is left to play, with ${pips}; ${instead} leaves ${ends(open)}`;
  },

  playToTheKnockName: 'Play to the knock',
  playToTheKnockLesson:
    'A player who knocks, or draws, has just told you which numbers they lack. Remember them, and leave them open again: each turn that an opponent loses is a tile that they still hold.',
  shutsOut: ({
    better,
    other,
    who,
    lacked,
    usable,
    otherUsable,
  }: About & Record<'lacked' | 'usable' | 'otherUsable', Numbers>) =>
    `${them(who)} could not play on ${plural(lacked)}, and ${better} leaves ${usable.length === 0 ? 'nothing else' : `just ${plural(usable)} besides`}; ${other} leaves ${plural(otherUsable)} to play on`,

  coverForPartnerName: 'Cover for your partner',
  coverForPartnerLesson:
    'When your partner has knocked on a number, play on that end yourself, and do not bring the number back. A pair does best when both keep moving.',
  partnerLacks: ({ better, other, who, lacked, usable }: About & { lacked: Numbers; usable: Numbers }) =>
    `${whose(who)} partner could not play on ${plural(lacked)}, which ${other} leaves open; ${better} leaves ${plural(usable)} to play on`,

  holdTheLastName: 'Hold the last of a number',
  holdTheLastLesson:
    'If you have the only tiles left of an open number, that end is yours alone. Play on the other end while you can: you then always have a move, and the others have only one end.',
  keepsAnEnd: ({ better, other, who, number, tiles }: About & { number: number; tiles: readonly string[] }) =>
    `nobody else has ${aNumber(number)}, so ${better} keeps an end for ${whose(who)} ${some(tiles)} alone; ${other} keeps no such end`,

  shedTheDoubleName: 'Shed the double',
  shedTheDoubleLesson:
    'A double fits one number, and every other tile fits two. Lay it while there is a place for it, or the number may run out and leave it dead in your hand.',
  doubleFitsOne: ({
    double,
    number,
    tile,
    numbers,
  }: {
    double: string;
    number: number;
    tile: string;
    numbers: Numbers;
  }) => `${double} fits only ${number}s, so lay it while it can go; ${tile} can wait, as it fits ${plural(numbers)}`,

  longSuitName: 'Play to your long suit',
  longSuitLesson:
    'The more you hold of a number, the fewer the others can. Turn the ends to that number, and keep them there: you can follow, and they cannot.',
  holdsMore: ({
    better,
    other,
    who,
    number,
    held,
    unseen,
    otherOpen,
  }: About & { number: number; held: number; unseen: number; otherOpen: Numbers }) =>
    `${better} leaves ${number}s open, and ${does(who, 'hold')} ${held} more of them, with ${unseen || 'none'} unseen; ${other} leaves ${ends(otherOpen)}`,

  partnersNumberName: "Keep your partner's number open",
  partnersNumberLesson:
    'A player opens, and turns the ends to, the numbers that they are long in. Watch which your partner chooses to leave, and play on the other end, unless that keeps a double or a heavier tile in your hand.',
  partnerBroughtOut: ({ better, other, who, number, tile }: About & { number: number; tile: string }) =>
    `${whose(who)} partner brought out ${number}s with ${tile}, and may hold more: ${better} leaves ${aNumber(number)} open, and ${other} does not`,

  coverTheirNumberName: 'Cover their number',
  coverTheirNumberLesson:
    'A number that an opponent has chosen to leave open is probably one that they hold more of. Play on it, and do not bring it back for them.',
  opponentBroughtOut: ({ better, other, who, number, tile }: About & { number: number; tile: string }) =>
    `${them(who)} brought out ${number}s with ${tile}, and may hold more: ${other} leaves ${aNumber(number)} open, and ${better} does not`,

  fewAnswersName: 'Leave few answers',
  fewAnswersLesson:
    'Count the tiles that you have not seen. The fewer of them that fit the ends you leave, the likelier the next player is stuck. The same number at both ends leaves them only one to match.',
  fitsFewer: ({
    better,
    other,
    open,
    otherOpen,
    few,
    many,
    unseen,
  }: Moves & { open: Numbers; otherOpen: Numbers; few: number; many: number; unseen: number }) =>
    `${better} leaves ${ends(open)}, a fit for ${few || 'none'} of the ${counted(unseen, 'unseen tile')}; ${other} leaves ${ends(otherOpen)}, a fit for ${many}`,

  keepAnAnswerName: 'Keep an answer',
  keepAnAnswerLesson:
    'Think of your own next turn. Leave ends that your other tiles fit, so that you can still play when it comes round.',
  nothingWouldFit: ({
    better,
    other,
    who,
    otherOpen,
    tiles,
  }: About & { otherOpen: Numbers; tiles: readonly string[] }) =>
    `${other} leaves ${ends(otherOpen)}, and nothing in ${whose(who)} hand fits; after ${better}, ${some(tiles)} would`,
  holdsEveryEnd: ({ better, other, who, open, missing }: About & { open: Numbers; missing: Numbers }) =>
    `${better} leaves ${ends(open)}, so ${does(who, 'hold')} a tile for every end; ${other} leaves ${plural(missing)} open, with none in ${whose(who)} hand`,

  keepYourNumbersName: 'Keep your numbers',
  keepYourNumbersLesson:
    'A hand with many different numbers is seldom stuck. Play from the numbers that you have twice, and keep your last of each.',
  givesUpNumbers: ({ better, other, who, lost, fewer, kept }: About & { lost: Numbers; fewer: number; kept: number }) =>
    `${other} gives up the last of ${whose(who)} ${plural(lost)}, leaving ${fewer} different numbers in hand; ${better} leaves ${kept}`,

  shedHeavyName: 'Shed the heavy tile',
  shedHeavyLesson:
    'The pips left in your hand are what a lost round costs, and what decides a block. Other things being equal, play the heaviest.',
});
