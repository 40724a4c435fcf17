import { expect, test } from 'vitest';
import { GAMES } from '../../src/catalogue.ts';
import { decisionsOf } from '../../src/decisions.ts';
import { perspectiveOf } from '../../src/match/perspective.ts';
import { afterTry, ratingIn } from '../../src/puzzles/puzzle-record.ts';
import { ideaBehind, lessonsOf, pairIn, situationIn, themesOf } from '../../src/themes/index.ts';
import { Names } from '../../src/ui/wording/names.ts';
import { range } from '../../src/util/lists.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';

const situationAt = (match, position) => situationIn(perspectiveOf(match, match.seatToMove(position)), position);

function ideaIn(match, better, other) {
  const idea = ideaBehind(situationAt(match, match.position), match.read(better).move, match.read(other).move);
  return idea && `${idea.theme.id}: ${idea.fact({ better, other, names: new Names(match.seats) })}`;
}

test('a theme is a fact about the tiles, and none is given where none fits', () => {
  const match = staged('block', { players: 2, first: 1 }, ['6-5 6-6 5-4 6-1 2-0 3-0 1-0 5-5'], ['6-5', '5-5 right']);
  expect(ideaIn(match, '6-6 left', '5-4 right')).toBe(
    'shed-the-double: 6-6 fits only 6s, and can go down now; 5-4 right leaves it in hand',
  );
  expect(ideaIn(match, '6-6 left', '6-6 left')).toBeNull();
});

test.each(GAMES.filter(({ pureLuck }) => !pureLuck).map((game) => [game.id, game]))(
  'every lesson of %s comes up in play, in a sentence with no gaps',
  (id, game) => {
    for (const theme of lessonsOf(game)) {
      const sentences = [];
      for (let deal = 0; deal < 300 && sentences.length < 5; deal++) {
        const match = playOn(newMatch(id, { ...theme.practice, rounds: 1 }, `themes ${deal}`), Infinity, 'medium');
        for (const position of decisionsOf(match, range(match.options.players))) {
          const [situation, moves] = [situationAt(match, position), match.turn(position).legal.slice(0, 6)];
          for (const [better, other] of moves.flatMap((one) => moves.map((another) => [one, another]))) {
            const fact = theme.fact(pairIn(situation, better, other));
            if (fact && better === other) throw new Error(`${theme.id} sets a move above itself`);
            if (fact) sentences.push(fact({ better: 'this', other: 'that', names: new Names(match.seats) }));
          }
        }
      }
      expect(sentences.length, theme.id).toBeGreaterThan(0);
      expect(sentences.join('\n')).not.toMatch(/undefined|null|NaN|Infinity| {2}| [,;]/);
    }
    expect(new Set(themesOf(game).map((theme) => theme.id)).size).toBe(themesOf(game).length);
  },
);

test('a rating rises more for a harder puzzle, falls for a miss, and counts a seed once', () => {
  const fresh = { tried: 0, solved: 0, streak: 0, bestStreak: 0, mended: [] };
  const after = (right, rating, record = fresh) => afterTry(record, right, { key: 'a', isOwn: false, rating });
  expect([after(true, 1450), after(true, 1850), after(false, 1450), after(true, null)].map(ratingIn)).toEqual([
    1510, 1559, 1390, 1450,
  ]);
  expect(ratingIn(after(true, 1450, after(true, 1450)))).toBe(1510);
});
