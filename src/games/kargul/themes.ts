import { opponentOf } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino, domino, otherHalf, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { minus, sum, without } from '../../core/util/lists.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { bill } from './bill.ts';
import { charge, farHalf, type KargulMove, type KargulPlay, type KargulView, postFor, postsOf } from './rules.ts';
import { m } from './themes.en.ts';

type KargulPair = Pair<KargulView, KargulMove>;

/** A pass is never a choice. */
const kargulTheme = (
  about: Omit<Theme, 'fact'>,
  fact: (pair: KargulPair, better: KargulPlay, other: KargulPlay) => Fact | false,
): Theme<KargulView, KargulMove> => ({
  ...about,
  fact: (pair) => pair.better.kind === 'play' && pair.other.kind === 'play' && fact(pair, pair.better, pair.other),
});

/** The numbers on which the opponent has passed. Nobody draws, so they hold none of them for the rest of the round. */
function passedOn({ view, history, seat }: KargulPair): number[] {
  const posts = postsOf(view.table.fence);
  let laid = 0;
  return history.flatMap((step) => {
    if (step.move.kind === 'play') laid++;
    return step.move.kind === 'play' || step.seat === seat ? [] : posts[laid - 1].halves;
  });
}

/** The unseen tiles that the opponent might hold. */
function theirsIn(pair: KargulPair): Domino[] {
  const { table, hand } = pair.view;
  const lacked = passedOn(pair);
  const unseen = minus(DOUBLE_SIX, [...hand, ...postsOf(table.fence).map(({ halves }) => domino(...halves))]);
  return unseen.filter((tile) => !lacked.some((number) => shows(tile, number)));
}

/** The tiles that match a number on their player's own side, and so throw their other half over, the worst first. */
const throwsOn = (tiles: Hand, number: number): Domino[] =>
  tiles.filter((tile) => shows(tile, number)).sort((a, b) => b.pips - a.pips);

/** The opponent holds most of the unseen tiles, so their answer is likely to be one of the worst few. */
const danger = (pair: KargulPair, play: KargulPlay): number =>
  sum(
    throwsOn(theirsIn(pair), farHalf(play))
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
  (said) =>
    m.bothBills({
      better: said.better,
      other: said.other,
      bill: bill(table, better, said.person),
      otherBill: bill(table, other, said.person),
    });

function throwsMore({ view, opponents: [opponent] }: KargulPair, better: KargulPlay, other: KargulPlay): boolean {
  return charge(postFor(view.table, better), opponent) > charge(postFor(view.table, other), opponent);
}

const cheapAnswer = kargulTheme(
  {
    id: 'cheap-answer',
    name: m.cheapAnswerName,
    lesson: m.cheapAnswerLesson,
  },
  (pair, better, other) => {
    const { view, seat, opponents } = pair;
    const [[cheap], [dear]] = [better, other].map((play) => throwsOn(theirsIn(pair), farHalf(play)));
    if (!cheap || !dear || !isAnswered(pair)) return false;
    const [less, more] = [otherHalf(cheap, farHalf(better)), otherHalf(dear, farHalf(other))];
    return (
      less < more &&
      danger(pair, other) - danger(pair, better) >= 0.25 + sacrifice(view, better, other) / 3 &&
      ((said) =>
        m.cheapAnswer({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          opponent: said.person(opponents[0]),
          left: farHalf(better),
          otherLeft: farHalf(other),
          dear: dear.name,
          less,
          more,
        }))
    );
  },
);

const throwItOver = kargulTheme(
  {
    id: 'throw-it-over',
    name: m.throwItOverName,
    lesson: m.throwItOverLesson,
  },
  (pair, better, other) =>
    netOf(pair.view, better) > netOf(pair.view, other) &&
    throwsMore(pair, better, other) &&
    bothBills(pair, better, other),
);

const payLittle = kargulTheme(
  {
    id: 'pay-little',
    name: m.payLittleName,
    lesson: m.payLittleLesson,
  },
  (pair, better, other) =>
    netOf(pair.view, better) > netOf(pair.view, other) &&
    !throwsMore(pair, better, other) &&
    bothBills(pair, better, other),
);

const loadYourSide = kargulTheme(
  {
    id: 'load-your-side',
    name: m.loadYourSideName,
    lesson: m.loadYourSideLesson,
  },
  ({ view, seat }, better, other) => {
    const [[rich], [poor]] = [better, other].map((play) => throwsOn(without(view.hand, play.tile), play.home));
    if (!rich) return false;
    const [more, less] = [otherHalf(rich, better.home), poor ? otherHalf(poor, other.home) : 0];
    return (
      more - less >= 1 + sacrifice(view, better, other) &&
      ((said) =>
        m.loadYourSide({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          left: better.home,
          otherLeft: other.home,
          tile: rich.name,
          more,
          less,
        }))
    );
  },
);

const keepAReply = kargulTheme(
  {
    id: 'keep-a-reply',
    name: m.keepAReplyName,
    lesson: m.keepAReplyLesson,
  },
  (pair, better, other) => {
    const { view, seat, opponents } = pair;
    const [good, bad] = [better, other].map((play) => {
      const [thrown] = throwsOn(theirsIn(pair), farHalf(play));
      if (!thrown) return null;
      const number = otherHalf(thrown, farHalf(play));
      const reply = throwsOn(without(view.hand, play.tile), number).at(0);
      return { thrown: thrown.name, number, reply: reply?.name ?? null, back: reply ? otherHalf(reply, number) : -1 };
    });
    if (!good?.reply || !bad || !isAnswered(pair)) return false;
    return (
      good.back > Math.max(0, bad.back) &&
      good.back - good.number - (bad.back - bad.number) >= 1 + sacrifice(view, better, other) / 2 &&
      ((said) =>
        m.keepAReply({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          opponent: said.person(opponents[0]),
          good,
          bad,
        }))
    );
  },
);

const keepThemShort = kargulTheme(
  {
    id: 'keep-them-short',
    name: m.keepThemShortName,
    lesson: m.keepThemShortLesson,
  },
  (pair, better, other) => {
    const { view, opponents } = pair;
    const [few, many] = [better, other].map((play) => throwsOn(theirsIn(pair), farHalf(play)));
    return (
      isAnswered(pair) &&
      many.length - few.length >= Math.max(1, sacrifice(view, better, other) / 1.5) &&
      ((said) =>
        m.keepThemShort({
          better: said.better,
          other: said.other,
          opponent: said.person(opponents[0]),
          left: farHalf(better),
          otherLeft: farHalf(other),
          hasPassed: passedOn(pair).includes(farHalf(better)),
          few: namesOf(few),
          many: namesOf(many),
        }))
    );
  },
);

const keepAWayOut = kargulTheme(
  {
    id: 'keep-a-way-out',
    name: m.keepAWayOutName,
    lesson: m.keepAWayOutLesson,
  },
  (pair, better, other) => {
    const { view, seat, opponents } = pair;
    const { high, low } = other.tile;
    const isOnlyOne = !without(view.hand, other.tile).some((tile) => shows(tile, high) && otherHalf(tile, high) <= low);
    return (
      low <= 1 &&
      low < better.tile.low &&
      isOnlyOne &&
      sacrifice(view, better, other) <= 2 &&
      view.hand.length > 2 &&
      theirsIn(pair).some((tile) => shows(tile, high)) &&
      ((said) =>
        m.keepAWayOut({
          better: said.better,
          who: said.person(seat),
          opponent: said.person(opponents[0]),
          tile: other.tile.name,
          high,
          low,
        }))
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
    name: m.countTheExchangeName,
    lesson: m.countTheExchangeLesson,
  },
  (pair, better, other) => {
    const { view, seat } = pair;
    const [good, bad] = [better, other].map((play) => {
      const reply = bestPost(theirsIn(pair), farHalf(play), play.home);
      const answer = bestPost(without(view.hand, play.tile), reply.far, reply.near);
      const net = netOf(view, play) - reply.net + answer.net;
      return { net, reply: reply.tile?.name ?? null, answer: answer.tile?.name ?? null };
    });
    return (
      isAnswered(pair) &&
      good.net > bad.net &&
      ((said) => m.countTheExchange({ better: said.better, other: said.other, who: said.person(seat), good, bad }))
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
