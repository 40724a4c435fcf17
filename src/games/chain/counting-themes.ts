import type { Seat } from '../../core/game/game.ts';
import { type Domino, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, replaced, sum } from '../../core/util/lists.ts';
import type { Theme } from '../shared/theme.ts';
import { extended, openArms, openNumber } from './chain.ts';
import { countOf } from './count.ts';
import { m } from './counting-themes.en.ts';
import type { ChainMove, ChainState, ChainView } from './state.ts';
import { chainWith } from './state.ts';
import { chainTheme, type Laid, mightHold, unseenTiles } from './theme-facts.ts';
import { COUNTING_CHAIN_THEMES } from './themes.ts';

type ChainTheme = Theme<ChainView, ChainMove>;

/** What a seat scores for making the ends add up to `count`, with any point for the tile that goes out. */
type Scoring = (table: ChainState, seat: Seat, count: number, chipsOut?: boolean) => number;

/** The themes of a game in which the count of the ends scores. */
export function countingThemes(scoring: Scoring): ChainTheme[] {
  function pointsWith(table: ChainState, seat: Seat, { chain }: Laid, tile: Domino): number {
    const arms = openArms(chain).filter((arm) => shows(tile, openNumber(chain, arm)));
    const counts = arms.map((arm) => countOf(extended(chain, tile, arm, table.options.spinner)));
    return Math.max(0, ...counts.map((count) => scoring(table, seat, count)));
  }

  const takeTheScore: ChainTheme = {
    id: 'take-the-score',
    name: m.takeTheScoreName,
    lesson: m.takeTheScoreLesson,
    fact({ view: { table, hand, handSizes, options }, seat, partners, better, other }) {
      if (!better.tile || !other.tile) return false;
      const count = countOf(chainWith(table, better.tile, better.end));
      const otherCount = countOf(chainWith(table, other.tile, other.end));
      const chipsOut = hand.length === 1 && (options.chipOut !== 'both' || partners.every((each) => !handSizes[each]));
      const [more, less] = [count, otherCount].map((each) => scoring(table, seat, each, chipsOut));
      if (more <= less) return false;
      return (said) =>
        (chipsOut ? m.goesOutScoring : m.scoresMore)({
          better: said.better,
          other: said.other,
          count,
          otherCount,
          more,
          less,
        });
    },
  };

  const leaveNoScore = chainTheme(
    {
      id: 'leave-no-score',
      name: m.leaveNoScoreName,
      lesson: m.leaveNoScoreLesson,
    },
    ({ view, seat, opponents: [next] }, better, other) => {
      const { table, handSizes } = view;
      const reply = (laid: Laid, tile: Domino): number => pointsWith(table, next, laid, tile);
      const possible = mightHold(view, next);
      const [less, more] = [better, other].map((laid) => sum(possible.map((tile) => reply(laid, tile))));
      const [now, otherNow] = [better, other].map(({ chain }) => scoring(table, seat, countOf(chain)));
      const saved = ((more - less) * handSizes[next]) / Math.max(handSizes[next], possible.length);
      const [few, many] = [better, other].map((laid) => unseenTiles(view).filter((tile) => reply(laid, tile) > 0));
      const most = (laid: Laid, tiles: readonly Domino[]): number =>
        Math.max(0, ...tiles.map((tile) => reply(laid, tile)));
      const [low, high] = [most(better, few), most(other, many)];
      const isPlainlyLess = low <= high && (few.length < many.length || low < high);
      // The screen shows what their passes have ruled out, so the sentence must name no such tile.
      const isRuledOut = [...few, ...many].some((tile) => !possible.includes(tile));
      if (less >= 0.7 * more || saved <= otherNow - now || !isPlainlyLess || isRuledOut) return false;
      return (said) =>
        m.leavesLess({ better: said.better, other: said.other, few: namesOf(few), many: namesOf(many), low, high });
    },
  );

  const setUpAScore = chainTheme(
    {
      id: 'set-up-a-score',
      name: m.setUpAScoreName,
      lesson: m.setUpAScoreLesson,
    },
    ({ view, seat, opponents: [next] }, better, other) => {
      const { table } = view;
      function followUp(laid: Laid): { readonly tile: Domino; readonly points: number } {
        const score = table.scores[seat] + scoring(table, seat, countOf(laid.chain));
        const later = { ...table, scores: replaced(table.scores, seat, score) };
        const tile = best(laid.rest, (each) => pointsWith(later, seat, laid, each));
        return { tile, points: pointsWith(later, seat, laid, tile) };
      }
      const scorers = (laid: Laid): number =>
        unseenTiles(view).filter((tile) => pointsWith(table, next, laid, tile) > 0).length;
      const [rich, poor] = [followUp(better), followUp(other)];
      return (
        rich.points > poor.points &&
        scorers(better) <= scorers(other) + 1 &&
        ((said) =>
          m.scoresNextTurn({
            better: said.better,
            other: said.other,
            who: said.person(seat),
            tile: rich.tile.name,
            more: rich.points,
            less: poor.points,
          }))
      );
    },
  );

  /** An idea for later turns is no reason to give up points now. */
  const atNoLoss = (theme: ChainTheme): ChainTheme => ({
    ...theme,
    fact(pair) {
      const { table } = pair.view;
      const points = ({ tile, end }: ChainMove): number =>
        tile ? scoring(table, pair.seat, countOf(chainWith(table, tile, end))) : 0;
      return points(pair.better) >= points(pair.other) && theme.fact(pair);
    },
  });

  return [takeTheScore, leaveNoScore, ...[setUpAScore, ...COUNTING_CHAIN_THEMES].map(atNoLoss)];
}
