import { expect, test } from 'vitest';
import { afterTry, ratingIn } from '../../src/coach/puzzles/puzzle-record.ts';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { range } from '../../src/core/util/lists.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { ideaBehind, lessonsOf, pairIn, situationIn, themeNamed, themesOf } from '../../src/games/themes.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';

const situationAt = (match, position) => situationIn(perspectiveOf(match, match.seatToMove(position)), position);

function ideaIn(match, better, other) {
  const idea = ideaBehind(situationAt(match, match.position), match.read(better).move, match.read(other).move);
  const { person } = new Names(match.seats, { t: english });
  return idea && `${idea.theme.id}: ${english(idea.fact({ better, other, person }))}`;
}

test('a theme is a fact about the tiles, and none is given where none fits', () => {
  const match = staged('block', { players: 2, first: 1 }, ['6-5 6-6 5-4 6-1 2-0 3-0 1-0 5-5'], ['6-5', '5-5 right']);
  expect(ideaIn(match, '6-6 left', '5-4 right')).toBe(
    'shed-the-double: 6-6 fits only 6s, so lay it while it can go; 5-4 can wait, as it fits 5s and 4s',
  );
  expect(ideaIn(match, '6-6 left', '6-6 left')).toBeNull();
});

test.each(GAMES.filter(({ pureLuck }) => !pureLuck).map((game) => [game.id, game]))(
  'every lesson of %s comes up in play',
  (id, game) => {
    const comesUp = (theme, deal) => {
      const match = playOn(newMatch(id, { ...theme.practice, rounds: 1 }, `themes ${deal}`), Infinity, 'medium');
      return decisionsOf(match, range(match.options.players)).some((position) => {
        const [situation, moves] = [situationAt(match, position), match.legal(position).slice(0, 6)];
        return moves.some((better) => moves.some((other) => theme.fact(pairIn(situation, better, other))));
      });
    };
    const missing = lessonsOf(game).filter((theme) => !range(300).some((deal) => comesUp(theme, deal)));
    expect(missing.map((theme) => theme.id)).toEqual([]);
  },
);

test('an opening shows a number only if it was chosen', () => {
  const deal = '5-3 6-0 3-0 3-1 5-1 5-2 2-0 . . . . . . . 6-6 . . . . . . 6-3';
  const isShown = (options) => {
    const match = staged('partner', options, [deal], ['6-6', '6-3 left']);
    const [better, other] = ['5-3 left', '6-0 right'].map((text) => match.read(text).move);
    return Boolean(themeNamed(match.game, 'partners-number').fact(pairIn(situationAt(match, 2), better, other)));
  };
  expect([isShown({ first: 3 }), isShown({})]).toEqual([true, false]);
});

test('no game has two themes with one id', () => {
  for (const game of GAMES) expect(new Set(themesOf(game).map(({ id }) => id)).size).toBe(themesOf(game).length);
});

test('a rating rises more for a harder puzzle, falls for a miss, and counts a seed once', () => {
  const fresh = { tried: 0, solved: 0, streak: 0, bestStreak: 0, mended: [] };
  const after = (right, rating, record = fresh) => afterTry(record, right, { key: 'a', isOwn: false, rating });
  expect([after(true, 1450), after(true, 1850), after(false, 1450), after(true, null)].map(ratingIn)).toEqual([
    1510, 1559, 1390, 1450,
  ]);
  expect(ratingIn(after(true, 1450, after(true, 1450)))).toBe(1510);
});
