import { them, whose } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { does, someUnseen } from '../shared/grammar.en.ts';

/** The names of the two moves that are compared. */
type Moves = { better: string; other: string };
type Players = { who: Person; opponent: Person };
/** The number that each of the two moves leaves on one side of the fence. */
type Left = { left: number; otherLeft: number };
type Average = { payer: Person; points: number };
/** The opponent's worst tile, the number that it throws over, the player's reply if there is one, and what that throws back. */
type Throw = { thrown: string; number: number; reply: string | null; back: number };
/** The two tiles that follow a move, or null for a pass, and what the player gains by all three. */
type Exchange = { reply: string | null; answer: string | null; net: number };

const pays = ({ payer, points }: Average): string => `${does(payer, 'pay')} ${points}`;

const inOrder = (move: string, { reply, answer }: Exchange): string =>
  `${move}, then ${reply ?? 'a pass'}, then ${answer ?? 'a pass'}`;

const outcome = ({ net }: Exchange): string =>
  net === 0 ? 'level' : net > 0 ? `${net} better off` : `${-net} worse off`;

export const m = messages('kargul.themes', {
  passLabel: 'pass',
  passPhrase: 'passing',
  wayUp: ({ tile, top }: { tile: string; top: number }) => `${tile} (${top} on top)`,
  nextPost: ({ better, other, who, after, otherwise }: Moves & { who: Person; after: Average; otherwise: Average }) =>
    `after ${better}, ${pays(after)} on average for ${whose(who)} next tile; after ${other}, ${pays(otherwise)}`,
  /** A bill is a clause, as in "you pay 2 and Ann pays 5". */
  bothBills: ({ better, other, bill, otherBill }: Moves & { bill: string; otherBill: string }) =>
    `with ${better}, ${bill}; with ${other}, ${otherBill}`,

  throwItOverName: 'Throw it over',
  throwItOverLesson:
    'Match the number on your own side, and the other half lands on theirs, for them to pay. The bigger that half, the better.',

  payLittleName: 'Pay little',
  payLittleLesson:
    'When you match their side, or open, the half on your own side is yours to pay. Make it the smallest that you can.',

  cheapAnswerName: 'The cheap answer',
  cheapAnswerLesson:
    'The number that you put on their side is the one that they will match, to throw its other half at you. Give them a number whose big partners are played, or in your own hand, so that their answer is cheap.',
  cheapAnswer: ({
    better,
    other,
    who,
    opponent,
    left,
    otherLeft,
    dear,
    less,
    more,
  }: Moves & Players & Left & { dear: string; less: number; more: number }) =>
    `${other} leaves a ${otherLeft} on ${whose(opponent)} side, where the unseen ${dear} would make ${them(who)} pay ${more}; ${better} leaves a ${left}, where the worst is ${less}`,

  loadYourSideName: 'Load your side',
  loadYourSideLesson:
    'If they match your side, or pass, the number there stays for your next turn. Leave one that you hold again, with a big other half to throw.',
  loadYourSide: ({
    better,
    other,
    who,
    left,
    otherLeft,
    tile,
    more,
    less,
  }: Moves & Left & { who: Person; tile: string; more: number; less: number }) =>
    `${better} leaves a ${left} on ${whose(who)} side, and if it stays, ${whose(who)} ${tile} throws ${more} over; ${other} leaves a ${otherLeft}, with ${less || 'nothing'} to throw at best`,

  keepAReplyName: 'Keep a reply',
  keepAReplyLesson:
    'Whatever they throw at you becomes the number that you must match. Keep a tile for the big numbers that may come, and you throw it straight back in place of paying again.',
  keepAReply: ({ better, other, who, opponent, good, bad }: Moves & Players & { good: Throw; bad: Throw }) =>
    `after ${better}, ${whose(opponent)} biggest possible throw is ${good.thrown}, and ${whose(who)} ${good.reply} throws ${good.back} back; after ${other} it is ${bad.thrown}, and ${
      bad.reply
        ? `${whose(who)} ${bad.reply} throws back only ${bad.back}`
        : `${does(who, 'hold')} no ${bad.number} to match it`
    }`,

  keepThemShortName: 'Keep them short',
  keepThemShortLesson:
    'If they cannot match their own side, they must match yours, and pay for it themselves. Give them a number of which few tiles are left unseen.',
  keepThemShort: ({
    better,
    other,
    opponent,
    left,
    otherLeft,
    hasPassed,
    few,
    many,
  }: Moves & Left & { opponent: Person; hasPassed: boolean; few: readonly string[]; many: readonly string[] }) =>
    hasPassed
      ? `${better} leaves a ${left} on ${whose(opponent)} side, a number on which ${them(opponent)} passed; ${other} leaves a ${otherLeft}, which ${someUnseen(many)} could match to throw back`
      : `${better} leaves a ${left} on ${whose(opponent)} side, which ${someUnseen(few)} could match to throw back; ${other} leaves a ${otherLeft}, which ${someUnseen(many)} could`,

  keepAWayOutName: 'Keep a way out',
  keepAWayOutLesson:
    'Sooner or later you must match their side, and pay the other half yourself. A tile with a 0 or a 1 on it makes that cheap, so spend a middling tile now if it costs little more.',
  keepAWayOut: ({
    better,
    who,
    opponent,
    tile,
    high,
    low,
  }: Players & { better: string; tile: string; high: number; low: number }) =>
    `${tile} is ${whose(who)} cheapest way to match a ${high} on ${whose(opponent)} side later, paying ${low || 'nothing'}; ${better} keeps it in hand`,

  countTheExchangeName: 'Count the exchange',
  countTheExchangeLesson:
    'Do not stop at what a tile charges now. Find their best unseen reply, and your best answer to that, and add up all three. Paying a little now often wins the exchange.',
  countTheExchange: ({ better, other, who, good, bad }: Moves & { who: Person; good: Exchange; bad: Exchange }) =>
    `if each side grabs the most it can, ${inOrder(better, good)} leaves ${them(who)} ${outcome(good)}; ${inOrder(other, bad)}, ${outcome(bad)}`,
});
