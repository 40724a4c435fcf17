import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { confined, fitted, moved, onBoard, SMALLEST_TARGET, targetsFor } from '../../src/web/board/camera.ts';

const ROOM = { width: 352, height: 280 };
const WIDE = { x: 3, y: -2, width: 30, height: 10 };
const corners = ({ x, y, width, height }) =>
  [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: y + (side * height) / 2 }));

describe('the camera', () => {
  it('shows the whole of a large scene, from edge to edge', () => {
    const [first, last] = corners(WIDE).map((corner) => onBoard(corner, fitted(WIDE, ROOM), ROOM));
    expect([first.x, last.x].map(Math.round)).toEqual([4, 348]);
    expect(first.y).toBeGreaterThan(0);
    expect(last.y).toBeLessThan(ROOM.height);
  });

  it('does not blow one tile up to fill the board', () => {
    expect(fitted({ x: 0, y: 0, width: 2, height: 1 }, ROOM).scale).toBeLessThan(50);
  });

  it('keeps what is under the fingers there, through a pinch and a drag', () => {
    const camera = fitted(WIDE, ROOM);
    const tile = { x: 9, y: 1 };
    const after = moved(camera, ROOM, onBoard(tile, camera, ROOM), { x: 100, y: 60 }, 2);
    expect(after.scale).toBeCloseTo(2 * camera.scale);
    expect(onBoard(tile, after, ROOM)).toEqual({ x: expect.closeTo(100), y: expect.closeTo(60) });
  });

  it('neither zooms out past the whole scene nor pans past its edge', () => {
    expect(confined({ x: 99, y: 99, scale: 1 }, WIDE, ROOM)).toEqual(fitted(WIDE, ROOM));
    const panned = confined({ x: 99, y: 99, scale: 40 }, WIDE, ROOM);
    expect(onBoard(corners(WIDE)[1], panned, ROOM)).toEqual({ x: expect.closeTo(348), y: expect.closeTo(276) });
  });
});

describe('the places on a board', () => {
  it('stay where they are when they have room', () => {
    const targets = targetsFor([{ x: 1, y: 0, width: 2, height: 1 }], { x: 0, y: 0, scale: 50 }, ROOM);
    expect(targets).toEqual([{ x: 226, y: 140, width: 100, height: 50 }]);
  });

  it('are large enough, in sight and clear of each other, at any zoom', () => {
    const at = fc.integer({ min: -15, max: 15 });
    const places = fc.array(fc.record({ x: at, y: at, width: fc.constant(2), height: fc.constant(1) }), {
      maxLength: 9,
    });
    const camera = fc.record({ x: at, y: at, scale: fc.integer({ min: 2, max: 36 }) });
    const button = { x: 332, y: 260, width: 40, height: 40 };
    const check = (wanted, from) => {
      const boxes = [button, ...targetsFor(wanted, from, ROOM, [button])];
      expect(boxes).toHaveLength(wanted.length + 1);
      boxes.forEach((box, index) => {
        const [first, last] = corners(box);
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(SMALLEST_TARGET);
        expect(Math.min(first.x, first.y, ROOM.width - last.x, ROOM.height - last.y)).toBeGreaterThanOrEqual(0);
        for (const [start, end] of boxes.slice(0, index).map(corners))
          expect(Math.max(start.x - last.x, first.x - end.x, start.y - last.y, first.y - end.y)).toBeGreaterThan(-0.1);
      });
    };
    fc.assert(fc.property(places, camera, check), { seed: 29 });
  });
});
