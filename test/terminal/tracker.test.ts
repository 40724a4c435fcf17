import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { widthOf } from '../../src/terminal/drawing/picture.ts';
import { Tracker } from '../../src/terminal/table-page/tracker.ts';
import { newMatch, playOn, SETUPS, staged, withHiddenTilesSwapped } from '../support/matches.ts';

const trackerOf = (match, seat) => new Tracker(perspectiveOf(match, seat), new Names(match.seats, { t: english }));

test('the tracker counts what is unseen, and remembers a knock', () => {
  const deal = '3-3 3-2 1-1 1-0 0-0 2-0';
  const match = staged('block', { players: 2, set: 3, hand: 3 }, [deal], ['play 3-3', 'knock']);
  expect(trackerOf(match, 0).inWords()).toEqual([
    'Unseen: 0-0, 1-0, 2-0, 2-1, 2-2, 3-0, 3-1.',
    'Unseen tiles with each number: 0s:4  1s:3  2s:3  3s:2',
    expect.stringMatching(/2: no 3s\.$/),
    'Your hand has 7 pips.',
  ]);
});

test.each(SETUPS.filter(([id]) => id !== 'war' && id !== 'match'))(
  'in %s %j it fits the window, and does not tell where a hidden tile lies',
  (id, options) => {
    const match = playOn(newMatch(id, options), 2);
    const seat = match.seatToMove();
    const grid = trackerOf(match, seat).grid(78);
    expect(widthOf(grid)).toBeLessThanOrEqual(78);
    const twins = [98, 200, 305, 410, 517, 620].flatMap((pick) => withHiddenTilesSwapped(match, seat, pick) ?? []);
    for (const twin of twins) expect(trackerOf(twin, seat).grid(78)).toEqual(grid);
  },
);
