import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/util/lists.ts';
import { handLayout } from '../../src/web/table/hand-layout.ts';
import { inOrder, slotForKey } from '../../src/web/table/hand-order.ts';

describe('the layout of a hand', () => {
  it.each([284, 360, 844])('gives every tile 40 px each way within a width of %i', (width) => {
    for (const count of range(41)) {
      const layout = handLayout(count, { width, height: 150 }, 48);
      expect(Math.min(layout.width, layout.height), `${count} tiles`).toBeGreaterThanOrEqual(40);
      expect(layout.columns * layout.width, `${count} tiles`).toBeLessThanOrEqual(width);
    }
  });

  it('has seven tiles in one row of a small phone, and 21 in three', () => {
    expect(handLayout(7, { width: 360, height: 150 }, 42)).toMatchObject({ columns: 7, half: 42 });
    expect(handLayout(21, { width: 360, height: 180 }, 42)).toMatchObject({ columns: 7, height: 60 });
  });
});

describe('the order of a hand', () => {
  const hand = ['6-0', '5-5', '5-2', '4-2', '2-1', '1-0'].map((id, slot) => ({
    ...{ id, slot },
    face: { kind: 'domino', halves: id.split('-').map(Number) },
  }));
  const faces = (tiles) => tiles.map(({ face }) => face.halves.join('/')).join(' ');

  it('can be by weight, or by the number that is held most', () => {
    expect(faces(inOrder(hand, 'usual'))).toBe('6/0 5/5 5/2 4/2 2/1 1/0');
    expect(faces(inOrder(hand, 'weight'))).toBe('5/5 5/2 6/0 4/2 2/1 1/0');
    expect(faces(inOrder(hand, 'suit'))).toBe('2/5 2/4 2/1 0/6 0/1 5/5');
  });

  it('is the one that the numbers and the arrows follow', () => {
    const sorted = inOrder(hand, 'suit');
    const picked = (key, slot) => hand[slotForKey(sorted, { slots: hand.map(() => []), slot, move: null }, key)]?.id;
    expect([picked('1', null), picked('right', 4), picked('left', 2), picked('end', 0)]).toEqual([
      '5-2',
      '6-0',
      '5-5',
      '5-5',
    ]);
    expect([picked('7', null), picked('enter', 0)]).toEqual([undefined, undefined]);
  });
});
