import { opponentOf } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino, domino, otherHalf, shows } from '../../core/tiles/domino.ts';
import { minus, sum, without } from '../../core/util/lists.ts';
import { type Fact, type Pair, someUnseen, type Theme } from '../shared/theme.ts';
import { bill } from './bill.ts';
import { charge, farHalf, type KargulMove, type KargulPlay, type KargulView, postFor, postsOf } from './rules.ts';

type KargulPair = Pair<KargulView, KargulMove>;

/** A pass is never a choice. */
const kargulTheme = (
  about: Omit<Theme, 'fact'>,
  fact: (pair: KargulPair, better: KargulPlay, other: KargulPlay) => Fact | false,
): Theme<KargulView, KargulMove> => ({
  ...about,
  fact: (pair) => pair.better.kind === 'play' && pair.other.kind === 'play' && fact(pair, pair.better, pair.other),
});

const unseenIn = ({ table, hand }: KargulView): Domino[] =>
  minus(DOUBLE_SIX, [...hand, ...postsOf(table.fence).map(({ halves }) => domino(...halves))]);

/** The tiles that match a number on their player's own side, and so throw their other half over, the worst first. */
const throwsOn = (tiles: Hand, number: number): Domino[] =>
  tiles.filter((tile) => shows(tile, number)).sort((a, b) => b.pips - a.pips);

/** The opponent holds most of the unseen tiles, so their answer is likely to be one of the worst few. */
const danger = (view: KargulView, play: KargulPlay): number =>
  sum(
    throwsOn(unseenIn(view), farHalf(play))
      .slice(0, 3)
      .map((tile, place) => otherHalf(tile, farHalf(play)) * 0.65 * 0.35 ** place),
  );

/** What a tile charges the opponent, less what it charges its player. */
function netOf({ table, seat }: KargulView, play: KargulPlay): number {
  return charge(postFor(table, play), opponentOf(seat ?? 0)) - charge(postFor(table, play), seat ?? 0);
}

/** An idea for later turns explains a move only if it could repay what that gives up now. */
const sacrifice = (view: KargulView, better: KargulPlay, other: KargulPlay): number =>
  Math.max(0, netOf(view, other) - netOf(view, better));

/** Whether the opponent has a tile left to answer with. */
const isAnswered = ({ view, opponents: [opponent] }: KargulPair): boolean => view.handSizes[opponent] > 0;

const bothBills =
  ({ view: { table } }: KargulPair, better: KargulPlay, other: KargulPlay): Fact =>
  ({ names, ...said }) =>
    `with ${said.better}, ${bill(table, better, names)}; with ${said.other}, ${bill(table, other, names)}`;

function throwsMore({ view, opponents: [opponent] }: KargulPair, better: KargulPlay, other: KargulPlay): boolean {
  return charge(postFor(view.table, better), opponent) > charge(postFor(view.table, other), opponent);
}

const cheapAnswer = kargulTheme(
  {
    id: 'cheap-answer',
    name: 'The cheap answer',
    lesson:
      'The number that you put on their side is the one that they will match, to throw its other half at you. Give them a number whose big partners are played, or in your own hand, so that their answer is cheap.',
  },
  (pair, better, other) => {
    const { view, seat, opponents } = pair;
    const [[cheap], [dear]] = [better, other].map((play) => throwsOn(unseenIn(view), farHalf(play)));
    if (!cheap || !dear || !isAnswered(pair)) return false;
    const [less, more] = [otherHalf(cheap, farHalf(better)), otherHalf(dear, farHalf(other))];
    return (
      less < more &&
      danger(view, other) - danger(view, better) >= 0.25 + sacrifice(view, better, other) / 3 &&
      (({ names, ...said }) =>
        `${said.other} leaves a ${farHalf(other)} on ${names.whose(opponents[0])} side, where the unseen ${dear.name} would make ${names.mid(seat)} pay ${more}; ${said.better} leaves a ${farHalf(better)}, where the worst is ${less}`)
    );
  },
);

const throwItOver = kargulTheme(
  {
    id: 'throw-it-over',
    name: 'Throw it over',
    lesson:
      'Match the number on your own side, and the other half lands on theirs, for them to pay. The bigger that half, the better.',
  },
  (pair, better, other) =>
    netOf(pair.view, better) > netOf(pair.view, other) &&
    throwsMore(pair, better, other) &&
    bothBills(pair, better, other),
);

const payLittle = kargulTheme(
  {
    id: 'pay-little',
    name: 'Pay little',
    lesson:
      'When you match their side, or open, the half on your own side is yours to pay. Make it the smallest that you can.',
  },
  (pair, better, other) =>
    netOf(pair.view, better) > netOf(pair.view, other) &&
    !throwsMore(pair, better, other) &&
    bothBills(pair, better, other),
);

const loadYourSide = kargulTheme(
  {
    id: 'load-your-side',
    name: 'Load your side',
    lesson:
      'If they match your side, or pass, the number there stays for your next turn. Leave one that you hold again, with a big other half to throw.',
  },
  ({ view, seat }, better, other) => {
    const [[rich], [poor]] = [better, other].map((play) => throwsOn(without(view.hand, play.tile), play.home));
    if (!rich) return false;
    const [more, less] = [otherHalf(rich, better.home), poor ? otherHalf(poor, other.home) : 0];
    return (
      more - less >= 1 + sacrifice(view, better, other) &&
      (({ names, ...said }) =>
        `${said.better} leaves a ${better.home} on ${names.whose(seat)} side, and if it stays, ${names.whose(seat)} ${rich.name} throws ${more} over; ${said.other} leaves a ${other.home}, with ${less || 'nothing'} to throw at best`)
    );
  },
);

const keepAReply = kargulTheme(
  {
    id: 'keep-a-reply',
    name: 'Keep a reply',
    lesson:
      'Whatever they throw at you becomes the number that you must match. Keep a tile for the big numbers that may come, and you throw it straight back in place of paying again.',
  },
  (pair, better, other) => {
    const { view, seat, opponents } = pair;
    const [good, bad] = [better, other].map((play) => {
      const [thrown] = throwsOn(unseenIn(view), farHalf(play));
      if (!thrown) return null;
      const number = otherHalf(thrown, farHalf(play));
      const reply = throwsOn(without(view.hand, play.tile), number).at(0);
      return { thrown, number, reply, back: reply ? otherHalf(reply, number) : -1 };
    });
    if (!good?.reply || !bad || !isAnswered(pair)) return false;
    const { reply } = good;
    return (
      good.back > Math.max(0, bad.back) &&
      good.back - good.number - (bad.back - bad.number) >= 1 + sacrifice(view, better, other) / 2 &&
      (({ names, ...said }) =>
        bad.reply
          ? `after ${said.better}, ${names.whose(opponents[0])} biggest possible throw is ${good.thrown.name}, and ${names.whose(seat)} ${reply.name} throws ${good.back} back; after ${said.other} it is ${bad.thrown.name}, and ${names.whose(seat)} ${bad.reply.name} throws back only ${bad.back}`
          : `after ${said.better}, ${names.whose(opponents[0])} biggest possible throw is ${good.thrown.name}, and ${names.whose(seat)} ${reply.name} throws ${good.back} back; after ${said.other} it is ${bad.thrown.name}, and ${names.does(seat, 'hold')} no ${bad.number} to match it`)
    );
  },
);

const keepThemShort = kargulTheme(
  {
    id: 'keep-them-short',
    name: 'Keep them short',
    lesson:
      'If they cannot match their own side, they must match yours, and pay for it themselves. Give them a number of which few tiles are left unseen.',
  },
  (pair, better, other) => {
    const { view, opponents } = pair;
    const [few, many] = [better, other].map((play) => throwsOn(unseenIn(view), farHalf(play)));
    return (
      isAnswered(pair) &&
      many.length - few.length >= Math.max(1, sacrifice(view, better, other) / 1.5) &&
      (({ names, ...said }) =>
        `${said.better} leaves a ${farHalf(better)} on ${names.whose(opponents[0])} side, which ${someUnseen(few)} could match to throw back; ${said.other} leaves a ${farHalf(other)}, which ${someUnseen(many)} could`)
    );
  },
);

const keepAWayOut = kargulTheme(
  {
    id: 'keep-a-way-out',
    name: 'Keep a way out',
    lesson:
      'Sooner or later you must match their side, and pay the other half yourself. A tile with a 0 or a 1 on it makes that cheap, so spend a middling tile now if it costs little more.',
  },
  ({ view, seat, opponents }, better, other) => {
    const { high, low } = other.tile;
    const isOnlyOne = !without(view.hand, other.tile).some((tile) => shows(tile, high) && otherHalf(tile, high) <= low);
    return (
      low <= 1 &&
      low < better.tile.low &&
      isOnlyOne &&
      sacrifice(view, better, other) <= 2 &&
      view.hand.length > 2 &&
      unseenIn(view).some((tile) => shows(tile, high)) &&
      ((said) =>
        `${other.tile.name} is ${said.names.whose(seat)} cheapest way to match a ${high} on ${said.names.whose(opponents[0])} side later, paying ${low || 'nothing'}; ${said.better} keeps it in hand`)
    );
  },
);

/** The best of some tiles on a fence that shows `near` on their player's side: what it nets, and the numbers that it leaves. */
function bestPost(tiles: Hand, near: number, far: number): { tile?: Domino; net: number; near: number; far: number } {
  const [thrown, paid] = [throwsOn(tiles, near).at(0), throwsOn(tiles, far).at(-1)];
  if (thrown) return { tile: thrown, net: otherHalf(thrown, near), near, far: otherHalf(thrown, near) };
  return paid ? { tile: paid, net: -otherHalf(paid, far), near: otherHalf(paid, far), far } : { net: 0, near, far };
}

const countTheExchange = kargulTheme(
  {
    id: 'count-the-exchange',
    name: 'Count the exchange',
    lesson:
      'Do not stop at what a tile charges now. Find their best unseen reply, and your best answer to that, and add up all three. Paying a little now often wins the exchange.',
  },
  (pair, better, other) => {
    const { view, seat } = pair;
    const [good, bad] = [better, other].map((play) => {
      const reply = bestPost(unseenIn(view), farHalf(play), play.home);
      const answer = bestPost(without(view.hand, play.tile), reply.far, reply.near);
      const net = netOf(view, play) - reply.net + answer.net;
      return {
        net,
        reply: reply.tile?.name ?? 'a pass',
        answer: answer.tile?.name ?? 'a pass',
        end: net === 0 ? 'level' : net > 0 ? `${net} better off` : `${-net} worse off`,
      };
    });
    return (
      isAnswered(pair) &&
      good.net > bad.net &&
      (({ names, ...said }) =>
        `if each side grabs the most it can, ${said.better}, then ${good.reply}, then ${good.answer} leaves ${names.mid(seat)} ${good.end}; ${said.other}, then ${bad.reply}, then ${bad.answer}, ${bad.end}`)
    );
  },
);

export const KARGUL_THEMES = [
  throwItOver,
  payLittle,
  cheapAnswer,
  keepThemShort,
  keepAReply,
  loadYourSide,
  keepAWayOut,
  countTheExchange,
];
