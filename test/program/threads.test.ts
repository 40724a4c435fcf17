import { writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { ALWAYS_FIRST, run, savedRecords, scratch, searchLess } from '../support/program.ts';

beforeEach(searchLess);

/** Plays against `hard` while threads end as `how` says. `once` lets only the first thread do so. */
async function scoresWhenThreads(how, once) {
  writeFileSync(
    scratch('spoil.cjs'),
    `const { isMainThread, threadId } = require('node:worker_threads');
    if (!isMainThread && (${!once} || threadId === 1)) setImmediate(() => { ${how} });`,
  );
  const env = { NODE_OPTIONS: `--require ${scratch('spoil.cjs')}` };
  const { code, stderr } = await run('play kargul --seed 1 --bots hard', ALWAYS_FIRST, env);
  expect([code, stderr]).toEqual([0, '']);
  return savedRecords()[0].result.scores;
}

async function scoresAgainst(level) {
  const { stdout } = await run(`play kargul --seed 1 --bots ${level}`, ALWAYS_FIRST, { DOMINOES_HOME: scratch(level) });
  return [...stdout.matchAll(/Scores: You (\d+), Bot (\d+)/g)].at(-1).slice(1).map(Number);
}

test.each(['process.exit(1)', 'throw new Error("lost")'])(
  'a search whose thread ends by %s is made again',
  async (how) => {
    expect(await scoresWhenThreads(how, true)).toEqual(await scoresAgainst('hard'));
  },
);

test('if every thread ends, medium moves for hard', async () => {
  const [hard, medium] = [await scoresAgainst('hard'), await scoresAgainst('medium')];
  expect(hard).not.toEqual(medium);
  expect(await scoresWhenThreads('process.exit(1)', false)).toEqual(medium);
});
