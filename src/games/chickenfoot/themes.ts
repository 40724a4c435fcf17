import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import type { Theme } from '../shared/theme.ts';
import { sheds, some } from '../shared/theme.ts';
import type { FootMove, FootState, FootView } from './state.ts';
import { penaltyOf } from './state.ts';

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
  lesson:
    'Left in your hand, 0-0 counts for more than any two other tiles. Play it as soon as a 0 is open, and if none is, open one.',
  fact({ view, seat, better, other }) {
    const { hand, table, options } = view;
    const blank = domino(0, 0);
    if (!hand.includes(blank) || other.tile === blank || options.doubleBlank < 20) return false;
    if (better.tile === blank)
      return (said) =>
        `0-0 counts ${options.doubleBlank} if it is left in hand, and can go now; ${said.other} keeps it`;
    const opens = farOf(better) === 0 && farOf(other) !== 0 && table.ends[0] === 0;
    return (
      opens &&
      ((said) =>
        `${said.better} makes an end of 0 for ${said.names.whose(seat)} 0-0, which counts ${options.doubleBlank} if it is left in hand; after ${said.other} there is none`)
    );
  },
};

const footOnTheirKnock: FootTheme = {
  id: 'foot-on-the-knock',
  name: 'A foot that they cannot fill',
  practice: { players: 7 },
  lesson:
    'A foot leaves only one number to play. Lay your double when the next player has shown that they lack it, and they must draw or knock.',
  fact({ view: { table, hand }, opponents: [next], better: { tile }, other }) {
    const isLacked = (double: Domino | null): boolean =>
      double !== null && isDouble(double) && (table.lacks[next] & (1 << double.high)) !== 0;
    return (
      hand.length > 1 &&
      isLacked(tile) &&
      !isLacked(other.tile) &&
      ((said) =>
        `${said.names.mid(next)} could not play on ${tile?.high}s, and after ${said.better} nothing else may be played until it has three toes`)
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
    if (number === undefined || view.hand.length <= 2 || lost(other).length <= lost(better).length) return false;
    const double = domino(number, number);
    if (better.tile === double || sacrifice(view, better, other) >= 15) return false;
    return ({ names, ...said }) =>
      view.hand.includes(double)
        ? `${names.whose(seat)} ${double.name} will need toes, and ${other.tile?.name} is ${names.whose(seat)} only other ${number}; ${said.better} keeps it`
        : `${double.name} is unseen, and if it is laid, ${other.tile?.name} is ${names.whose(seat)} only toe for it; ${said.better} keeps that toe`;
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
        `${tile?.name} makes everyone play ${tile?.high}s, while ${said.names.does(seat, 'hold')} ${some(toes)} for its toes; ${said.other} leaves the double in hand`)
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
        isDouble(tile) && tile !== better.tile && endsAfter(better, tile.high) > 0 && endsAfter(other, tile.high) === 0,
    );
    const isFoot = other.tile !== null && isDouble(other.tile);
    return (
      double !== undefined &&
      !isFoot &&
      sacrifice(view, better, other) < 8 &&
      ((said) =>
        `${said.better} leaves an end of ${double.high} for ${said.names.whose(seat)} ${double.name}, which fits nothing else; after ${said.other} there is none`)
    );
  },
};

const shedTheCostly: FootTheme = {
  id: 'shed-heavy',
  name: 'Shed the heavy tile',
  lesson:
    'Every pip left in your hand counts against you, and a foot that cannot be filled may end the round at any time. Other things being equal, play the heaviest.',
  fact: ({ better: { tile: heavy }, other: { tile: light } }) =>
    heavy !== null && light !== null && light.pips > 0 && heavy.pips - light.pips >= 3 && sheds(heavy, light),
};

export const FOOT_THEMES = [doubleBlank, footOnTheirKnock, keepAToe, footYouCanFill, openYourDouble, shedTheCostly];
