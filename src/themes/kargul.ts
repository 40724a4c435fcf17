import { opponentOf } from '../games/game.ts';
import {
  charge,
  farHalf,
  type KargulMove,
  type KargulPlay,
  type KargulView,
  postFor,
  postsOf,
} from '../games/kargul/rules.ts';
import type { Hand } from '../games/rounds.ts';
import { DOUBLE_SIX, type Domino, domino, otherHalf, shows } from '../tiles/domino.ts';
import { best, minus, sum, without } from '../util/lists.ts';
import { type Fact, type Pair, some, type Theme } from './theme.ts';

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

const cheapAnswer = kargulTheme(
  {
    id: 'cheap-answer',
    name: 'The cheap answer',
    lesson:
      'The number that you put on their side is the one that they will match, to throw its other half at you. Give them a number whose big partners are played, or in your own hand, so that their answer is cheap.',
  },
  ({ view, seat }, better, other) => {
    const answers = (play: KargulPlay): Domino[] => throwsOn(unseenIn(view), farHalf(play));
    const worst = (play: KargulPlay): string => {
      const [tile] = answers(play);
      return tile ? `at most ${otherHalf(tile, farHalf(play))}, with ${tile.name}` : 'nothing';
    };
    const most = (play: KargulPlay): number =>
      Math.max(-1, ...answers(play).map((tile) => otherHalf(tile, farHalf(play))));
    const isWorstAlike = most(better) === most(other);
    return (
      most(better) <= most(other) &&
      danger(view, other) - danger(view, better) >= 0.25 + sacrifice(view, better, other) / 3 &&
      ((said) =>
        `${said.other} gives them a ${farHalf(other)}, on which ${some(answers(other).slice(0, 2))} can charge ${said.names.mid(seat)} up to ${otherHalf(answers(other)[0], farHalf(other))}; on the ${farHalf(better)} of ${said.better}, ${worst(better)}${isWorstAlike ? ', and fewer or cheaper answers besides' : ''}`)
    );
  },
);

const throwItOver = kargulTheme(
  {
    id: 'throw-it-over',
    name: 'Throw it over',
    lesson:
      'Match the number on your own side, and the other half lands on theirs. If you must match their side, take the smallest half that you can.',
  },
  ({ view, seat }, better, other) => {
    const net = (play: KargulPlay): number => netOf(view, play);
    return (
      net(better) > net(other) &&
      ((said) => {
        const bill = (play: KargulPlay): string =>
          net(play) === 0
            ? 'costs nobody'
            : `costs ${said.names.mid(net(play) > 0 ? opponentOf(seat) : seat)} ${Math.abs(net(play))}`;
        return `${said.better} ${bill(better)}, and ${said.other} ${bill(other)}`;
      })
    );
  },
);

const loadYourSide = kargulTheme(
  {
    id: 'load-your-side',
    name: 'Load your side',
    lesson:
      'If they match your side, or pass, the number there stays for your next turn. Leave one that you hold again, with a big other half to throw.',
  },
  ({ view, seat }, better, other) => {
    const next = (play: KargulPlay): Domino | undefined => throwsOn(without(view.hand, play.tile), play.home)[0];
    const worth = (play: KargulPlay): number => (next(play) ? (next(play)?.pips ?? 0) - play.home : -1);
    return (
      worth(better) - worth(other) >= 1 + sacrifice(view, better, other) &&
      ((said) =>
        `${said.better} leaves a ${better.home} on ${said.names.whose(seat)} side, from which ${next(better)?.name} can throw ${worth(better)} over; after ${said.other}, ${worth(other) < 0 ? 'no tile matches there' : `the most is ${worth(other)}`}`)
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
  ({ view, seat }, better, other) => {
    const unseen = unseenIn(view);
    const replies = (play: KargulPlay): { readonly number: number; readonly worth: number }[] =>
      throwsOn(unseen, farHalf(play))
        .slice(0, 2)
        .map((answer) => {
          const number = otherHalf(answer, farHalf(play));
          const [tile] = throwsOn(without(view.hand, play.tile), number);
          return { number, worth: tile ? otherHalf(tile, number) : -2 };
        });
    const [ours, theirs] = [replies(better), replies(other)];
    if (ours.length === 0 || theirs.length === 0) return false;
    const mean = (list: typeof ours): number => sum(list.map(({ worth }) => worth)) / list.length;
    const [good, bad] = [best(ours, ({ worth }) => worth), best(theirs, ({ worth }) => -worth)];
    return (
      mean(ours) - mean(theirs) >= 0.5 + sacrifice(view, better, other) / 2 &&
      good.worth >= 0 &&
      ((said) =>
        `after ${said.better} they may throw a ${good.number}, and ${said.names.mid(seat)} can throw ${good.worth} back with ${domino(good.number, good.worth).name}; after ${said.other} a ${bad.number}, with ${bad.worth < 0 ? 'no tile to match it' : `only ${bad.worth} to throw back`}`)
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
  ({ view }, better, other) => {
    const [few, many] = [better, other].map((play) => throwsOn(unseenIn(view), farHalf(play)));
    return (
      many.length - few.length >= Math.max(1, sacrifice(view, better, other) / 1.5) &&
      ((said) =>
        `${said.better} gives them a ${farHalf(better)}, which ${few.length > 0 ? 'only ' : ''}${some(few)} could match; ${said.other} gives them a ${farHalf(other)}, which ${some(many)} could`)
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
  ({ view, seat }, better, other) => {
    const { high, low } = other.tile;
    const isOnlyOne = !without(view.hand, other.tile).some((tile) => shows(tile, high) && otherHalf(tile, high) <= low);
    return (
      low <= 1 &&
      low < better.tile.low &&
      isOnlyOne &&
      sacrifice(view, better, other) <= 2 &&
      view.hand.length > 2 &&
      ((said) =>
        `${other.tile.name} is ${said.names.whose(seat)} cheapest way to match a ${high} on their side, at a cost of ${low}; ${said.better} keeps it`)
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
  ({ view, seat }, better, other) => {
    const [good, bad] = [better, other].map((play) => {
      const reply = bestPost(unseenIn(view), farHalf(play), play.home);
      const answer = bestPost(without(view.hand, play.tile), reply.far, reply.near);
      const net = netOf(view, play) - reply.net + answer.net;
      return {
        net,
        reply: reply.tile?.name ?? 'a pass',
        answer: answer.tile?.name ?? 'pass',
        end: net === 0 ? 'level' : `${Math.abs(net)} ${net > 0 ? 'up' : 'down'}`,
      };
    });
    return (
      good.net > bad.net &&
      (({ names, ...said }) =>
        `after ${said.better}, their best possible reply, ${good.reply}, and ${names.whose(seat)} ${good.answer} leave ${names.mid(seat)} ${good.end}; after ${said.other}, ${bad.reply} and ${names.whose(seat)} ${bad.answer}, ${bad.end}`)
    );
  },
);

export const KARGUL_THEMES = [
  throwItOver,
  cheapAnswer,
  keepThemShort,
  keepAReply,
  loadYourSide,
  keepAWayOut,
  countTheExchange,
];
