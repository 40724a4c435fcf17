import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import type { Theme } from '../shared/theme.ts';
import { sheds } from '../shared/theme.ts';
import type { FootMove, FootState, FootView } from './state.ts';
import { penaltyOf } from './state.ts';
import { m } from './themes.en.ts';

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
  name: m.doubleBlankName,
  lesson: m.doubleBlankLesson,
  fact({ view, seat, better, other }) {
    const { hand, table, options } = view;
    const blank = domino(0, 0);
    if (!hand.includes(blank) || other.tile === blank || options.doubleBlank < 20) return false;
    if (better.tile === blank) return (said) => m.playTheBlank({ other: said.other, cost: options.doubleBlank });
    const opens = farOf(better) === 0 && farOf(other) !== 0 && table.ends[0] === 0;
    return (
      opens &&
      ((said) =>
        m.openTheBlank({ better: said.better, other: said.other, who: said.person(seat), cost: options.doubleBlank }))
    );
  },
};

const footOnTheirKnock: FootTheme = {
  id: 'foot-on-the-knock',
  name: m.footOnTheirKnockName,
  practice: { players: 7 },
  lesson: m.footOnTheirKnockLesson,
  fact({ view: { table, hand }, opponents: [next], better: { tile }, other }) {
    const isLacked = (double: Domino | null): boolean =>
      double !== null && isDouble(double) && (table.lacks[next] & (1 << double.high)) !== 0;
    return (
      hand.length > 1 &&
      tile !== null &&
      isLacked(tile) &&
      !isLacked(other.tile) &&
      ((said) => m.footOnTheirKnock({ better: said.better, who: said.person(next), number: tile.high }))
    );
  },
};

const keepAToe: FootTheme = {
  id: 'keep-a-toe',
  name: m.keepAToeName,
  lesson: m.keepAToeLesson,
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
    const toe = toesIn(view.hand, number)[0].name;
    const fact = view.hand.includes(double) ? m.toeForOwnDouble : m.toeForUnseenDouble;
    return (said) => fact({ better: said.better, who: said.person(seat), double: double.name, number, toe });
  },
};

const footYouCanFill: FootTheme = {
  id: 'foot-you-can-fill',
  name: m.footYouCanFillName,
  lesson: m.footYouCanFillLesson,
  fact({ view: { hand }, seat, better: { tile }, other }) {
    const toes = tile && isDouble(tile) ? toesIn(hand, tile.high) : [];
    const otherToes = other.tile && isDouble(other.tile) ? toesIn(hand, other.tile.high) : [];
    return (
      tile !== null &&
      toes.length > otherToes.length &&
      ((said) =>
        m.footYouCanFill({
          other: said.other,
          who: said.person(seat),
          double: tile.name,
          number: tile.high,
          toes: namesOf(toes),
        }))
    );
  },
};

const openYourDouble: FootTheme = {
  id: 'open-your-double',
  name: m.openYourDoubleName,
  lesson: m.openYourDoubleLesson,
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
        m.openYourDouble({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          double: double.name,
          number: double.high,
        }))
    );
  },
};

const shedTheCostly: FootTheme = {
  id: 'shed-heavy',
  name: m.shedHeavyName,
  lesson: m.shedHeavyLesson,
  fact: ({ better: { tile: heavy }, other: { tile: light } }) =>
    heavy !== null && light !== null && light.pips > 0 && heavy.pips - light.pips >= 3 && sheds(heavy, light),
};

export const FOOT_THEMES = [doubleBlank, footOnTheirKnock, keepAToe, footYouCanFill, openYourDouble, shedTheCostly];
