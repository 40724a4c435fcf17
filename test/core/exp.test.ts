import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exp, tanh } from '../../src/core/util/exp.ts';

test('exp is right to its last bit or two, and has the same last bit as in Node 20', () => {
  for (let power = -40; power < 40; power += 0.0137) {
    expect(Math.abs(exp(power) / Math.exp(power) - 1)).toBeLessThan(5e-16);
    expect(tanh(power)).toBeCloseTo(Math.tanh(power), 14);
  }
  // WebKit rounds the first of these the other way.
  expect([-10, 0, -1000, 1000].map(exp)).toEqual([0.00004539992976248485, 1, 0, Number.POSITIVE_INFINITY]);
});

test("no bot's choice rests on a function that engines round differently", () => {
  const files = readdirSync('src', { recursive: true }).filter((path) =>
    /^search.sampling.*\.ts$|tactics.*\.ts$/.test(path),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(files.filter((path) => /Math\.(exp|log|pow|tanh|hypot)/.test(readFileSync(`src/${path}`, 'utf8')))).toEqual(
    [],
  );
});
