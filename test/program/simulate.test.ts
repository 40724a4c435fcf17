import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chunks } from '../../src/core/util/lists.ts';
import { mean, standardError } from '../../src/core/util/statistics.ts';
import { intervalOf } from '../../src/node/arena/standings.ts';
import { launch, readJson, run, until } from '../support/program.ts';

const recordsOf = async (args) =>
  (await run(`simulate ${args} --records`)).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const summaryOf = async (args) => JSON.parse((await run(`simulate ${args} --json`)).stdout);

test('it plays 1,000 games, prints a table, and saves nothing', async () => {
  const { stdout, stderr } = await run('simulate kargul --seed 1 --seat Easy');
  expect(stdout).toMatch(/1,000 games.*\n.*95% interval.*\n1 +easy .*%.*\n2 +medium /);
  expect([stderr, existsSync(process.env.DOMINOES_HOME)]).toEqual(['', false]);
});

test.each([
  'draw --rounds 1 --games 300 --duplicate --seat easy',
  'block --players 2 --hand 4 --rounds 1 --games 3 --seat hard',
])('--jobs changes nothing in %s', async (args) => {
  expect(await recordsOf(`${args} --seed j --jobs 3`)).toEqual(await recordsOf(`${args} --seed j --jobs 1`));
});

test('the summary adds up the records, splitting a win between sides but not between partners', async () => {
  const args = 'block --rounds 1 --games 400 --seed 1 --bots random';
  const results = (await recordsOf(args)).map(({ result }) => result);
  const wins = results.reduce((total, { winners }) => total + (winners.includes(1) ? 2 / winners.length : 0), 0);
  const meanScore = results.reduce((total, { scores }) => total + scores[0], 0) / 400;
  const { games, seats } = await summaryOf(args);

  expect(results.some(({ winners }) => winners.length === 4)).toBe(true);
  expect([games, seats[1].wins]).toEqual([400, 400 - wins]);
  expect(seats[0]).toEqual({
    player: 'random',
    name: 'random',
    wins,
    winRate: wins / 400,
    interval: intervalOf(wins / 400, 400),
    meanScore,
  });
  expect(seats[2]).toEqual(seats[0]);
});

test("intervals are Wilson's", () => {
  expect(intervalOf(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(intervalOf(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
});

test('--duplicate plays each deal from every seat, and follows the players', async () => {
  const args = 'canton --players 3 --rounds 1 --games 6 --seed d --duplicate --seat easy --bots random';
  const records = await recordsOf(args);
  const seatsOfEasy = records.map(({ seats }) => seats.findIndex(({ player }) => player === 'easy'));
  expect(records.map(({ seed }) => seed)).toEqual(['d-1', 'd-1', 'd-1', 'd-2', 'd-2', 'd-2']);
  expect(seatsOfEasy).toEqual([0, 1, 2, 0, 1, 2]);
  const points = records.reduce((total, { result }, game) => total + result.scores[seatsOfEasy[game]], 0);
  expect((await summaryOf(args)).seats[0]).toMatchObject({ player: 'easy', meanScore: points / 6 });
});

test('--duplicate plays only the distinct seatings, works its interval out over deals, and shows the sides', async () => {
  const table = '--seat medium --seat easy --seat medium --seat easy';
  const args = `block --rounds 1 --games 1000 --seed d --duplicate ${table}`;
  const records = await recordsOf(args);
  expect(records.slice(0, 4).map(({ seed, seats }) => `${seed} ${seats[0].player}`)).toEqual([
    'd-1 medium',
    'd-1 easy',
    'd-2 medium',
    'd-2 easy',
  ]);

  const shares = records.map(({ result: { winners } }, game) =>
    winners.includes(1 + (game % 2)) ? 2 / winners.length : 0,
  );
  const byDeal = chunks(shares, 2).map(mean);
  const { deals, sides } = await summaryOf(args);
  expect([deals, sides]).toMatchObject([
    500,
    [{ seats: [1, 3], name: 'medium', winRate: mean(byDeal) }, { seats: [2, 4] }],
  ]);
  expect((sides[0].interval[1] - sides[0].interval[0]) / 2).toBeCloseTo(1.96 * standardError(byDeal), 3);
  expect((await run(`simulate ${args}`)).stdout).toMatch(/500 deals.*\nside .*\n1\+3 +medium .*\n2\+4 +easy .*\n$/);
});

test("play with a record's seed and bots plays the same game", async () => {
  const table = 'block --rounds 1 --hand 4 --seat hard --seat easy --seat random';
  const { seed, moves, shuffles } = (await recordsOf(`${table} --games 2 --seed p`))[1];
  await run(`play ${table} --seed ${seed} --save m.json`);
  expect(readJson('m.json')).toMatchObject({ moves, shuffles });
});

test.each([
  ['a reader that has seen enough', (child) => child.stdout.destroy(), 0],
  ['Ctrl-C', (child) => child.kill('SIGINT'), 130],
])('%s ends it quietly', async (_how, stop, code) => {
  const { child, seen, done } = launch('simulate block --games 1000000000 --records --jobs 2');
  await until(() => seen.stdout.includes('\n'));
  stop(child);
  expect(await done).toMatchObject({ code, stderr: '' });
});
