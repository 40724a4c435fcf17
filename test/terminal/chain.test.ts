import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { domino } from '../../src/core/tiles/domino.ts';
import { extended, openedWith } from '../../src/games/chain/chain.ts';
import { shortenedChain, wholeChain } from '../../src/terminal/tables/chain/chain-picture.ts';
import { uncoloured } from '../support/text.ts';

const numbers = [6, 1, 1, 4, 2, 5, 0, 0, 3, 6, 6, 2];
const chain = numbers
  .slice(2)
  .reduce((laid, number) => extended(laid, domino(laid.right, number), 'right'), openedWith(domino(6, 1)));
const text = (picture) => `\n${uncoloured(picture).join('\n')}\n`;

test('matching halves touch, doubles lie crosswise, and the chain turns at the edge', () => {
  expect(text(wholeChain(english, chain, 1, { columns: 36, rows: 10 }, null))).toMatchInlineSnapshot(`
    "
            ┌─┐
       ┌─┬─┐│1│┌─┬─┐┌─┬─┐┌─┬─┐┌─┐
    L▸ │6│1│├─┤│1│4││4│2││2│5││5│
       └─┴─┘│1│└─┴─┘└─┴─┘└─┴─┘├─┤
            └─┘               │0│
               ┌─┐            └─┘
          ╔═╤═╗│6│┌─┬─┐┌─┬─┐┌─┬─┐
       R▸ ║2│6║├─┤│6│3││3│0││0│0│
          ╚═╧═╝│6│└─┴─┘└─┴─┘└─┴─┘
               └─┘
    "
  `);
});

test('a chain with no room keeps both of its ends', () => {
  const area = { columns: 36, rows: 5 };
  expect(wholeChain(english, chain, 1, area, null)).toBeNull();
  expect(text(shortenedChain(english, chain, 1, area, null))).toMatchInlineSnapshot(`
    "
            ┌─┐     ┌─┐
       ┌─┬─┐│1│z for│6│╔═╤═╗
    L▸ │6│1│├─┤ …7… ├─┤║6│2║ ◂R
       └─┴─┘│1│more │6│╚═╧═╝
            └─┘     └─┘
    "
  `);
});

test("a spinner's arms begin over its ends, and a long arm keeps its last tiles", () => {
  const plays = [
    [5, 1, 'left'],
    [5, 2, 'right'],
    [5, 3, 'up'],
    [2, 2, 'right'],
    [2, 6, 'right'],
    [6, 0, 'right'],
    [3, 4, 'up'],
  ];
  const cross = plays.reduce(
    (laid, [a, b, arm]) => extended(laid, domino(a, b), arm, true),
    openedWith(domino(5, 5), true),
  );
  expect(text(wholeChain(english, cross, 1, { columns: 40, rows: 11 }, null))).toMatchInlineSnapshot(`
    "
            ┌─┬─┐╔═╤═╗
            │5│3│║3│4║ ◂U
            └─┴─┘╚═╧═╝
            ┌─┐     ┌─┐
       ┌─┬─┐│5│┌─┬─┐│2│┌─┬─┐┌─┬─┐
    L▸ │1│5│├─┤│5│2│├─┤│2│6││6│0│ ◂R
       └─┴─┘│5│└─┴─┘│2│└─┴─┘└─┴─┘
            └─┘     └─┘
             ▲D
    "
  `);
  expect(text(shortenedChain(english, cross, 1, { columns: 26, rows: 11 }, null))).toMatchInlineSnapshot(`
    "
            ┌─┬─┐╔═╤═╗
            │5│3│║3│4║ ◂U
            └─┴─┘╚═╧═╝
            ┌─┐
       ┌─┬─┐│5│z for┌─┬─┐
    L▸ │1│5│├─┤ …3… │6│0│ ◂R
       └─┴─┘│5│more └─┴─┘
            └─┘
             ▲D
    "
  `);
});
