import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  ALWAYS_FIRST,
  environment,
  launch,
  PROGRAM,
  readJson,
  run,
  SHORT_WAR,
  savedRecords,
  scratch,
  until,
  writeJson,
} from '../support/program.ts';

const play = ({ shuffles, moves, result }) => ({ shuffles, moves, result });

test.each(['canton --target 300 --seed 5', 'draw --rounds 4 --seed 5', `war --seed ${SHORT_WAR}`])(
  '%s, killed and resumed, goes as an unbroken match does',
  async (game) => {
    await run(`play ${game} --save whole.json`, ALWAYS_FIRST);

    const { child, seen, done } = launch(`play ${game} --save broken.json`);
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

test('a disk too full for a save leaves the last one whole, and the player is told', async () => {
  await run('play canton --seed 1 --save m.json', '1\n'.repeat(100));
  const before = readFileSync(scratch('m.json'), 'utf8');
  expect(before.length).toBeGreaterThan(4096);

  const { stderr } = spawnSync(
    'bash',
    ['-c', 'ulimit -f 4; "$@"', '-', process.execPath, PROGRAM, 'resume', 'm.json'],
    {
      cwd: scratch(),
      env: environment(),
      input: '1\nquit\n',
      encoding: 'utf8',
    },
  );
  expect(stderr).toContain('Could not save (the file would be larger than this system allows)');
  expect([readFileSync(scratch('m.json'), 'utf8'), savedRecords()]).toEqual([before, [JSON.parse(before)]]);
  expect(readdirSync(scratch(), { recursive: true }).filter((name) => name.endsWith('.saving'))).toEqual([]);
});

test.each(['resume', 'resume m.json'])(
  'a second sitting, from %s, does not replace the result of the first',
  async (args) => {
    await run('play kargul --seed 1 --save m.json', '1\n');
    const second = launch(args);
    await until(() => second.seen.stdout.includes('Your turn:'));
    await run('resume m.json', ALWAYS_FIRST);
    const finished = readJson('m.json');

    second.child.stdin.end('2\n1\n');
    expect((await second.done).stderr).toContain('Both are kept');
    expect([readJson('m.json'), readJson(`data/${finished.id}.json`), savedRecords().length]).toEqual([
      finished,
      finished,
      2,
    ]);
    expect(JSON.parse((await run('stats --json')).stdout)).toMatchObject({ results: [{ played: 1 }], unfinished: 0 });
  },
);

test('sittings that save at the same moments each keep their own moves', async () => {
  await run('play canton --seed 1 --target 400');
  const sittings = [1, 2, 3].map(() => launch(`resume ${savedRecords()[0].id}`));
  await until(() => sittings.every(({ seen }) => seen.stdout.includes('Your turn:')));
  for (const [index, { child }] of sittings.entries()) child.stdin.end(`${index + 1}\n${ALWAYS_FIRST}`);
  await Promise.all(sittings.map(({ done }) => done));
  expect(
    new Set(
      savedRecords()
        .filter(({ result }) => result)
        .map(({ moves }) => moves[0]),
    ).size,
  ).toBe(3);
});

test('what a killed save left behind holds nothing up, and is cleared', async () => {
  await run('play kargul --save m.json');
  const drafts = ['.m.json.saving/abcdef', 'data/.other.json.abcdef.saving'].map((name) => scratch(name));
  mkdirSync(scratch('.m.json.saving'));
  for (const draft of drafts) writeFileSync(draft, '{"game"');
  expect(await run('resume m.json', '1\n')).toMatchObject({ code: 0, stderr: '' });
  expect(drafts.filter(existsSync)).toEqual([]);
});

test('--save keeps the last copy of the match that it replaces, or else does not replace it', async () => {
  const typed = { game: 'match', seed: 1, moves: ['call red'] };
  writeJson('m.json', typed);
  const { stderr } = await run('play war --save m.json');
  expect([readJson(/is kept as (.*)/.exec(stderr)[1]), readJson('m.json').game]).toEqual([typed, 'war']);

  writeJson('m.json', typed);
  const blocked = await run('play war --save m.json', '', { DOMINOES_HOME: writeJson('in-the-way', 0) });
  expect([blocked.stderr, readJson('m.json')]).toEqual([expect.stringContaining('could not be kept aside'), typed]);
});

test.each([3000, 200_000])('a note nested %i deep is saved as it was, and opens again', async (depth) => {
  const note = `${'['.repeat(depth)}12345678901234567890.10${']'.repeat(depth)}`;
  writeFileSync(scratch('m.json'), `{"game": "kargul", "seed": 1, "note": ${note}}`);
  for (const args of ['resume m.json', 'resume']) expect(await run(args, '1\n')).toMatchObject({ code: 0, stderr: '' });
  const saved = readFileSync(scratch('m.json'), 'utf8');
  expect([saved.includes(note), saved.length < note.length + 2000]).toEqual([true, true]);
});

test('a save that could not be opened again is not made', async () => {
  const text = JSON.stringify({ game: 'kargul', seed: 1, note: 'x'.repeat(16 * 2 ** 20 - 100) });
  writeFileSync(scratch('m.json'), text);
  expect((await run('resume m.json')).stderr).toContain('Could not save (it is over the limit of 16 MB');
  expect(readFileSync(scratch('m.json'), 'utf8') === text).toBe(true);
});

test("a match with limits that are no longer offered, or swollen by a note's indentation, still opens", async () => {
  const note = JSON.parse(`${'['.repeat(3000)}${']'.repeat(3000)}`);
  writeJson('m.json', { game: 'block', seed: 1, options: { target: 1_000_000, rounds: 100_000 }, note });
  expect(readFileSync(scratch('m.json')).length).toBeGreaterThan(16 * 2 ** 20);
  expect(await run('resume m.json', '1\n')).toMatchObject({ code: 0, stderr: '' });
});

test("comments stay in the player's file, and the data folder's copy is plain JSON", async () => {
  writeFileSync(scratch('m.json'), '{"game": "match", "seed": 1, "Moves": [], "moves": ["call red", // a hunch\n]}');
  const { stderr } = await run('resume m.json', '1\n');
  expect(stderr).toBe('dominoes: in m.json, the key "Moves" is ignored; did you mean "moves"?\n');
  expect(readFileSync(scratch('m.json'), 'utf8')).toContain('"call red", // a hunch\n');
  expect(savedRecords()[0].moves.length).toBeGreaterThan(1);
});

test('a key that is added to the file in mid-match is kept', async () => {
  const sitting = launch('play kargul --seed 3 --save m.json');
  await until(() => sitting.seen.stdout.includes('Your turn:'));
  writeFileSync(scratch('m.json'), JSON.stringify({ ...readJson('m.json'), note: 'club night' }));
  sitting.child.stdin.end(ALWAYS_FIRST);
  await sitting.done;
  expect(readJson('m.json')).toMatchObject({ note: 'club night', result: expect.anything() });
});

test('resume --at plays on as a new, assisted match, and leaves the old one alone', async () => {
  await run('play kargul --seed 3 --save m.json', ALWAYS_FIRST);
  const old = readJson('m.json');
  await run('resume m.json --at 4', `2\n${ALWAYS_FIRST}`);
  const branch = savedRecords().find(({ id }) => id !== old.id);

  expect([readJson('m.json'), savedRecords().find(({ id }) => id === old.id)]).toEqual([old, old]);
  expect([branch.shuffles, branch.moves.slice(0, 4)]).toEqual([old.shuffles, old.moves.slice(0, 4)]);
  expect(branch.moves).not.toEqual(old.moves);
  const { results } = JSON.parse((await run('stats --json')).stdout);
  expect(results.map(({ assisted }) => assisted).sort()).toEqual([false, true]);
  expect((await run(`resume m.json --at ${old.moves.length}`)).code).toBe(2);
});

test('the list of matches gives a pair one score', async () => {
  await run('play partner --rounds 1 --seed 1', ALWAYS_FIRST);
  const [first, second] = savedRecords()[0].result.scores;
  expect((await run('matches --plain')).stdout).toMatch(new RegExp(` ${first}-${second}(\\s|$)`));
});
