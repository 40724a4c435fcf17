import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { ALWAYS_FIRST, launch, readJson, run, scratch, until, words } from '../support/program.ts';
import { enterUntil, inTerminal } from '../support/terminal.ts';

const EXAMPLE = `exec:node "${resolve('docs/example-bot.mjs')}"`;

/** A bot that notes its pid, and then runs `onRequest` for each request. It would never end by itself. */
function bot(onRequest) {
  writeFileSync(
    scratch('bot.cjs'),
    `const fs = require('node:fs');
    fs.appendFileSync('pids', process.pid + '\\n');
    setInterval(() => {}, 1000);
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const request = JSON.parse(line);
      ${onRequest}
    });`,
  );
  // With something after it, the shell stays between us and the bot.
  return 'exec:node bot.cjs; exit $?';
}

const linesOf = (name) => (existsSync(scratch(name)) ? readFileSync(scratch(name), 'utf8').trim().split('\n') : []);

function isRunning(pid) {
  if (process.platform !== 'linux') return spawnSync('kill', ['-0', pid]).status === 0;
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const noBotIsLeft = () => until(() => !linesOf('pids').some(isRunning));

test.each(GAMES)('the example bot plays $id', async ({ id }) => {
  // With this seed, both games of War are short.
  const { code, stdout } = await run([...words(`simulate ${id} --games 2 --seed 43 --jobs 1 --json --seat`), EXAMPLE]);
  expect([code, JSON.parse(stdout).seats[0].player]).toEqual([0, 'external']);
});

test('a bot is started once for each job, is sent the documented request, and is not left running', async () => {
  const seat = bot("fs.appendFileSync('requests', line + '\\n'); console.log(request.legal[0].toUpperCase());");
  const { code } = await run([
    'simulate',
    'block',
    '--games',
    '6',
    '--rounds',
    '2',
    '--jobs',
    '2',
    '--seed',
    'secret',
    '--seat',
    'easy',
    '--seat',
    seat,
  ]);
  expect([code, linesOf('pids').length]).toEqual([0, 2]);
  await noBotIsLeft();

  for (const line of linesOf('requests')) {
    const request = JSON.parse(line);
    expect(Object.keys(request)).toEqual(['game', 'options', 'seat', 'scores', 'hand', 'history', 'view', 'legal']);
    expect(Object.keys(request.view)).toEqual(['round', 'hand', 'handSizes', 'undealt', 'chain', 'ends', 'drawable']);
    expect(request).toMatchObject({ game: 'block', seat: 2, options: { players: 4 } });
    expect(request.history.filter(({ move }) => move !== 'knock')).toHaveLength(request.view.chain.length);
    expect(line).not.toContain('secret');
  }
});

test.each([
  ['exits', "console.error('out of \\x1b[2Jcheese'); process.exit(3);", /exited with code 3.*out of \?\[2Jcheese/],
  ['answers wrongly', "console.log('pass');", /answered "pass": .*who can play must/],
  ['floods', "process.stdout.write('x'.repeat(200000));", /wrote more than 65,536 characters/],
])('a bot that %s ends the run, and is named', async (_fault, script, complaint) => {
  for (const jobs of ['1', '2']) {
    const { code, stderr } = await run(['simulate', 'kargul', '--jobs', jobs, '--seat', bot(script)]);
    expect(code).toBe(1);
    expect(stderr).toMatch(complaint);
    expect(stderr).toContain('seat 1, "exec:node bot.cjs');
    expect(stderr).not.toContain('\u001b');
  }
  await noBotIsLeft();
});

test('two outside bots are told apart, and timed', async () => {
  const seats = [`${EXAMPLE} one`, `${EXAMPLE} two`];
  const args = ['simulate', 'kargul', '--games', '4', '--duplicate', ...seats.flatMap((seat) => ['--seat', seat])];
  const report = JSON.parse((await run([...args, '--json'])).stdout);
  expect(report.seats.map(({ name }) => name)).toEqual(seats);
  expect(report.thinking.map(({ moves, meanMs, longestMs }) => moves > 4 && meanMs > 0 && longestMs >= meanMs)).toEqual(
    [true, true],
  );
  expect((await run(args)).stdout).toMatch(/outside 1 .*outside 2 .*Outside 2 is exec:.* two\n.*ms a move/s);
  expect(JSON.parse((await run([...args, '--records'])).stdout.split('\n')[1]).seats[0].name).toBe('Outside 2');
});

test('when a bot fails, the results so far and the seed of the deal are given', async () => {
  const seat = bot(
    'if (request.history.length === 0 && (global.deals = (global.deals ?? 0) + 1) > 7) process.exit(3); console.log(request.legal[0]);',
  );
  const { code, stdout, stderr } = await run([
    'simulate',
    'kargul',
    '--seed',
    'f',
    '--jobs',
    '1',
    '--json',
    '--seat',
    seat,
  ]);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { games: 7, seats: [{}, {}], failure: { seed: 'f-8' } }]);
  expect(stderr).toMatch(/exited with code 3.*seed f-8/s);
});

test('when a bot runs out of time the match is saved, and goes on once a bot is named again', async () => {
  const { code, stderr } = await run(
    ['play', 'kargul', '--save', 'm.json', '--bot-timeout', '0.3', '--seat', 'human', '--seat', bot('')],
    '1\n',
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('did not answer within 0.3 seconds')]);
  expect(readJson('m.json')).toMatchObject({
    moves: [expect.any(String)],
    seats: [{}, { name: 'Bot 2', player: 'external' }],
  });
  expect(readFileSync(scratch('m.json'), 'utf8')).not.toContain('bot.cjs');
  await noBotIsLeft();

  await run(['resume', 'm.json', '--seat', 'human', '--seat', EXAMPLE], ALWAYS_FIRST);
  expect(readJson('m.json').result).toBeDefined();
});

test.each(['1', '2'])('an interrupt with %s jobs leaves no bot running', async (jobs) => {
  const { child, done } = launch([
    'simulate',
    'kargul',
    '--jobs',
    jobs,
    '--seat',
    bot("fs.appendFileSync('asked', 'x\\n');"),
  ]);
  await until(() => linesOf('asked').length === Number(jobs));
  child.kill('SIGINT');
  expect((await done).code).toBe(130);
  await noBotIsLeft();
});

test('nor does an interrupt while the bots are still being started', async () => {
  const sleeper = 'exec:echo $$ >> pids; exec sleep 600';
  const { child, done } = launch(['simulate', 'block', '--jobs', '4', '--seat', sleeper, '--seat', sleeper]);
  await until(() => existsSync(scratch('pids')));
  child.kill('SIGINT');
  expect((await done).code).toBe(130);
  await noBotIsLeft();
});

test('at the table a bot is started once, through an undo and a rematch, and ends with the program', async () => {
  const seat = bot('console.log(request.legal[0]);');
  const terminal = inTerminal(['play', 'kargul', '--speed', 'instant', '--seat', 'human', '--seat', seat]);
  await terminal.shows('q quit');
  terminal.type('\ru');
  await enterUntil(terminal);
  terminal.type('n');
  await terminal.shows(/▮… 11.*enter play/s);
  await enterUntil(terminal);
  terminal.type('q');
  expect([await terminal.exit(), linesOf('pids').length]).toEqual([0, 1]);
  await noBotIsLeft();
});
