import type { FootMove, FootState, FootView } from '../games/chickenfoot/state.ts';
import { penaltyOf } from '../games/chickenfoot/state.ts';
import type { Hand } from '../games/rounds.ts';
import type { Domino } from '../tiles/domino.ts';
import { domino, isDouble, otherHalf, shows } from '../tiles/domino.ts';
import { aNumber, counted } from '../util/text.ts';
import type { Theme } from './theme.ts';
import { some } from './theme.ts';

type FootTheme = Theme<FootView, FootMove>;

/** The hand's tiles that could be toes on a number's double. */
const toesIn = (hand: Hand, number: number): Domino[] => hand.filter((tile) => shows(tile, number) && !isDouble(tile));

const isToCome = ({ doubles }: FootState, number: number): boolean => (doubles & (1 << number)) === 0;

const farOf = ({ tile, on }: FootMove): number | null =>
  tile && on !== null && !isDouble(tile) ? otherHalf(tile, on) : null;

/** How much more `other` would shed than `better`. An idea explains a move only if it could repay that. */
const sacrifice = ({ options }: FootView, better: FootMove, other: FootMove): number =>
  better.tile && other.tile ? penaltyOf(options, other.tile) - penaltyOf(options, better.tile) : 0;

const doubleBlank: FootTheme = {
  id: 'lose-the-blank',
  name: 'Lose the double blank',
  lesson: '0-0 costs more than any three other tiles. Play it as soon as a 0 is open, and if none is, open one.',
  fact({ view, seat, better, other }) {
    const { hand, table, options } = view;
    const blank = domino(0, 0);
    if (!hand.includes(blank) || other.tile === blank || options.doubleBlank < 20) return false;
    if (better.tile === blank)
      return (said) => `0-0 can go now; after ${said.other} it may yet cost ${options.doubleBlank}`;
    const opens = farOf(better) === 0 && farOf(other) !== 0 && table.ends[0] === 0;
    return (
      opens &&
      ((said) =>
        `${said.better} opens a 0 for ${said.names.whose(seat)} 0-0, which costs ${options.doubleBlank}; ${said.other} does not`)
    );
  },
};

const footOnTheirKnock: FootTheme = {
  id: 'foot-on-the-knock',
  name: 'Make them draw',
  practice: { players: 7 },
  lesson:
    'A foot leaves only one number to play. Lay your double when the next player has shown that they lack it, and each toe costs them a turn and a tile.',
  fact({ view: { table }, opponents: [next], better: { tile }, other }) {
    const isLacked = (double: Domino | null): boolean =>
      double !== null && isDouble(double) && (table.lacks[next] & (1 << double.high)) !== 0;
    return (
      isLacked(tile) &&
      !isLacked(other.tile) &&
      ((said) =>
        `${said.names.mid(next)} had no ${tile?.high} when last stuck, and after ${said.better} nothing else may be played`)
    );
  },
};

const keepAToe: FootTheme = {
  id: 'keep-a-toe',
  name: 'Keep a toe',
  lesson:
    'Each double still to come will stop the game until it has three toes. Keep a tile of its number, or you will be drawing while the others play.',
  fact({ view, seat, better, other }) {
    const lost = ({ tile }: FootMove): number[] =>
      tile && !isDouble(tile)
        ? [tile.high, tile.low].filter(
            (number) => isToCome(view.table, number) && toesIn(view.hand, number).length === 1,
          )
        : [];
    const number = lost(other).find((each) => !lost(better).includes(each));
    return (
      view.hand.length > 2 &&
      lost(other).length > lost(better).length &&
      sacrifice(view, better, other) < 15 &&
      ((said) =>
        `${number}-${number} is still to come, and ${other.tile?.name} is ${said.names.whose(seat)} only toe for it; ${said.better} keeps that`)
    );
  },
};

const footYouCanFill: FootTheme = {
  id: 'foot-you-can-fill',
  name: 'A foot that you can fill',
  lesson:
    'A double binds you too. Lay it while you hold toes for it: you keep playing, and anyone without that number must draw.',
  fact({ view: { hand }, seat, better: { tile }, other }) {
    const toes = tile && isDouble(tile) ? toesIn(hand, tile.high) : [];
    const otherToes = other.tile && isDouble(other.tile) ? toesIn(hand, other.tile.high) : [];
    return (
      toes.length > otherToes.length &&
      ((said) =>
        `${tile?.name} can go now, while ${said.names.does(seat, 'hold')} ${some(toes)} for its toes; ${said.other} leaves it in hand`)
    );
  },
};

const openYourDouble: FootTheme = {
  id: 'open-your-double',
  name: 'Open your double',
  lesson:
    'A double fits only one number, and the others may never open it. Open that number yourself, and do not cover its last end.',
  fact({ view, seat, better, other }) {
    const { hand, table } = view;
    const endsAfter = (move: FootMove, number: number): number =>
      table.ends[number] + Number(farOf(move) === number) - Number(move.on === number && !table.foot);
    const double = hand.find(
      (tile) =>
        isDouble(tile) && tile !== other.tile && endsAfter(better, tile.high) > 0 && endsAfter(other, tile.high) === 0,
    );
    const isFoot = other.tile !== null && isDouble(other.tile);
    return (
      double !== undefined &&
      !isFoot &&
      sacrifice(view, better, other) < 8 &&
      ((said) =>
        `${said.better} leaves ${aNumber(double.high)} open for ${said.names.whose(seat)} ${double.name}; after ${said.other} it has no place`)
    );
  },
};

const shedTheCostly: FootTheme = {
  id: 'shed-heavy',
  name: 'Shed the heavy tile',
  lesson:
    'Every pip left in your hand counts against you, and a foot that cannot be filled may end the round at any time. Other things being equal, play the heaviest.',
  fact: ({ view, better, other }) =>
    sacrifice(view, better, other) <= -3 &&
    Boolean(better.tile?.pips) &&
    (() =>
      `${better.tile?.name} sheds ${counted(better.tile?.pips ?? 0, 'pip')}, and ${other.tile?.name} only ${other.tile?.pips}`),
};

export const FOOT_THEMES = [doubleBlank, footOnTheirKnock, keepAToe, footYouCanFill, openYourDouble, shedTheCostly];
