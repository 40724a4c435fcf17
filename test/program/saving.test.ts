import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALWAYS_FIRST, launch, readJson, run, savedRecords, scratch, until, writeJson } from '../support/program.ts';

const play = ({ shuffles, moves, result }) => ({ shuffles, moves, result });

test.each(['canton --target 300', 'draw --rounds 4', 'war'])(
  '%s, killed and resumed, goes as an unbroken match does',
  async (game) => {
    await run(`play ${game} --seed 5 --save whole.json`, ALWAYS_FIRST);

    const { child, seen, done } = launch(`play ${game} --seed 5 --save broken.json`);
    child.stdin.write('1\n'.repeat(12));
    const turnsAsked = () => seen.stdout.split('Your turn:').length - 1;
    await until(() => turnsAsked() >= 6);
    child.kill('SIGKILL');
    await done;

    const { moves, result, id } = readJson('broken.json');
    expect([result, moves]).toEqual([undefined, readJson('whole.json').moves.slice(0, moves.length)]);
    expect(moves.length).toBeGreaterThanOrEqual(turnsAsked() - 1);

    expect((await run('resume broken.json', ALWAYS_FIRST)).code).toBe(0);
    expect(play(readJson('broken.json'))).toEqual(play(readJson('whole.json')));
    expect(savedRecords().filter((record) => record.id === id)).toEqual([readJson('broken.json')]);
  },
);

test('resume takes the latest unfinished match, or one by its id, and skips a damaged file', async () => {
  await run('play block --seed older', '1\n');
  await run('play canton --seed newer', '1\n');
  await run('play kargul --seed finished', ALWAYS_FIRST);
  const { id } = savedRecords().find(({ seed }) => seed === 'older');
  writeFileSync(scratch('data/torn.json'), '{');

  expect(await run('resume')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Seed newer'),
    stderr: expect.stringContaining('torn.json'),
  });
  expect((await run('matches')).stdout).toContain(id);
  expect((await run(`resume ${id}`)).stdout).toContain('Seed older');
});

test('with nothing to resume, it says so', async () => {
  expect(await run('resume')).toMatchObject({ code: 1, stderr: expect.stringContaining('no unfinished match') });
});

test('resuming keeps a note, and --seat changes who plays', async () => {
  writeJson('m.json', { game: 'Kargul', seed: 9, note: 'from the train', seats: [{ name: 'Ann', player: 'human' }] });
  await run('resume m.json --seat human --seat easy', '1\n');
  expect(readJson('m.json')).toMatchObject({
    note: 'from the train',
    seats: [{ name: 'Ann' }, { player: 'easy' }],
    id: expect.any(String),
  });
});

test('going on from an old copy does not lose the moves made since', async () => {
  await run('play kargul --seed 1 --save m.json', '1\n');
  copyFileSync(scratch('m.json'), scratch('old.json'));
  await run('resume m.json', ALWAYS_FIRST);
  const { stderr } = await run('resume old.json');
  const backup = readdirSync(scratch('data')).find((name) => /\.\d+\.json$/.test(name));
  expect(stderr).toContain(backup);
  expect(readJson(`data/${backup}`)).toEqual(readJson('m.json'));
  expect(JSON.parse((await run('stats --json')).stdout)).toMatchObject({ results: [{ played: 1 }], unfinished: 0 });
});

test('two different matches with one id are both kept', async () => {
  for (const seed of ['x', 'y']) await run(`resume ${writeJson('m.json', { game: 'war', id: 1, seed })}`, '1\n');
  expect(
    savedRecords()
      .map(({ seed }) => seed)
      .sort(),
  ).toEqual(['x', 'y']);
});

test('a match whose bots were changed on the way is counted apart', async () => {
  await run('play kargul --seed 1 --bots random', '1\n');
  await run('resume --seat human --seat easy', ALWAYS_FIRST);
  expect(JSON.parse((await run('stats --json')).stdout).results).toMatchObject([{ level: 'easy', assisted: true }]);
});

test.each(['play canton --save notes.txt', 'resume notes.txt'])(
  '%s leaves a file that is not a record alone',
  async (args) => {
    writeFileSync(scratch('notes.txt'), 'my notes');
    expect(await run(args, ALWAYS_FIRST)).toMatchObject({ code: 1, stderr: expect.stringContaining('notes.txt') });
    expect(readFileSync(scratch('notes.txt'), 'utf8')).toBe('my notes');
  },
);

test('when the data folder cannot be written, the game goes on and says so once', async () => {
  writeFileSync(process.env.DOMINOES_HOME, 'a file in the way');
  const { code, stderr } = await run('play kargul --save m.json', ALWAYS_FIRST);
  expect([code, stderr.match(/Could not save/g).length]).toEqual([0, 1]);
  expect(readJson('m.json').result).toBeDefined();
});

test('opening a record never runs a command', async () => {
  writeJson('m.json', { game: 'kargul', seed: 1, seats: [{ player: 'exec:touch ran', command: 'touch ran' }] });
  expect(await run('resume m.json')).toMatchObject({ code: 2, stderr: expect.stringContaining('--seat exec:COMMAND') });
  expect((await run('replay m.json')).code).toBe(0);
  expect(existsSync(scratch('ran'))).toBe(false);
});
