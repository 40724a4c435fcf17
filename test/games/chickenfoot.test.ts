import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { layoutOf } from '../../src/games/chickenfoot/layout.ts';
import { fitsIn } from '../../src/terminal/drawing/picture.ts';
import { treePicture } from '../../src/terminal/tables/chickenfoot/tree.ts';
import { botMove, legalText, newMatch, playOn, refusalOf, staged } from '../support/matches.ts';
import { uncoloured } from '../support/text.ts';

const DEAL = ['9-4 9-2 4-4 4-1 0-0 8-7 9-7 9-0 7-4 6-4 8-8 5-2'];
const ARMS = ['9-4', '9-7', '9-2', '9-0'];
const at = (moves, options = {}) => staged('chickenfoot', { players: 2, hand: 6, ...options }, DEAL, moves);

test('a tile names its end only where two numbers fit, and a foot or the engine shuts the others', () => {
  expect(legalText(at(ARMS))).toEqual(['play 4-4 on 4', 'play 4-1 on 4', 'play 0-0 on 0', 'play 8-7 on 7']);
  expect(refusalOf(at([...ARMS, '0-0', 'draw']), 'draw').code).toMatch(/no-draw|must-play/);
  expect(refusalOf(at([...ARMS, '4-1']), '7-4')).toBeUndefined();
  expect(refusalOf(at([...ARMS, '0-0']), '7-4').code).toBe('open-foot');
  expect(refusalOf(at([...ARMS, '4-4']), '7-4 on 7').code).toBe('open-foot');
  expect(refusalOf(at([...ARMS, '8-7']), '8-8 on 7').message).toBe('8-8 has no 7');
  expect(refusalOf(at(ARMS, { arms: 6 }), '4-1').message).toContain('9-9 needs 2 more tiles');
});

test('easy throws its costliest tile', () => {
  expect(botMove(at(ARMS), 'easy').tile.name).toBe('0-0');
  expect(botMove(at(ARMS, { doubleBlank: 0 }), 'easy').tile.name).toBe('8-7');
});

test('with eight players at 80x24, the tree has every open end, and an unfinished foot, in sight', () => {
  for (let deal = 0; deal < 30; deal++) {
    const match = playOn(newMatch('chickenfoot', { players: 8, rounds: 1 }, `tree ${deal}`));
    for (let position = 0; position <= match.position; position++) {
      const { table } = match.view(null, position);
      const area = { columns: 56, rows: 11 };
      const picture = treePicture(english, table, null, area);
      const text = uncoloured(picture).join('\n');
      const ends = layoutOf(table)
        .ends.map(({ far }) => far)
        .sort();
      expect(fitsIn(picture, area)).toBe(true);
      expect(ends).toEqual(table.ends.flatMap((count, number) => new Array(count).fill(number)));
      expect((text.match(/(?<!an?) \d(?= |$)/gm) ?? []).map(Number).sort(), text).toEqual(ends);
      expect(/needs (?:an? )?(\d)/.exec(text)?.[1]).toBe(table.foot?.number.toString());
    }
  }
});

test('a double-six set is for two to four, in seven rounds', () => {
  const settled = (players) => newMatch('chickenfoot', { set: 6, players }).options;
  expect([2, 3, 4].map(settled)).toMatchObject([7, 6, 5].map((hand) => ({ hand, rounds: 7 })));
  expect(() => settled(5)).toThrow('for 2 to 4 players');
  expect(() => newMatch('chickenfoot', { set: 6, players: 5, hand: 2 })).toThrow('for 2 to 4 players');
  expect(() => newMatch('chickenfoot', { set: 6, rounds: 8 })).toThrow('at most 7');
  const { round, table } = playOn(newMatch('chickenfoot', { set: 6, arms: 6 })).view(null);
  expect([round, table.engine.name]).toEqual([7, '0-0']);
});
