import { expect, test } from 'vitest';
import { readRecord } from '../../src/records/read-record.ts';
import { positionOf } from '../../src/records/record.ts';
import morePositions from '../fixtures/more-positions.json' with { type: 'json' };
import positions from '../fixtures/positions.json' with { type: 'json' };

import stillMorePositions from '../fixtures/still-more-positions.json' with { type: 'json' };

test.each([...positions, ...morePositions, ...stillMorePositions])('$name', ({ record, expect: expected }) => {
  const match = readRecord(record);
  expect(positionOf(match, match.position)).toMatchObject(expected);
});
