import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMatch, plainRecord, playOn } from '../support/matches.ts';
import { ALWAYS_FIRST, readJson, run, savedRecords, scratch, searchLess, writeJson } from '../support/program.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const SHEET =
  'game: partner\nfirst: 2\nseat 1: 6-4 5-5 5-1 3-2 2-0 1-1 4-0\nmoves: 6-6, 6-3, pass, 6-4, 4-4, 3-1, 4-5\n';

const json = async (args, input) => JSON.parse((await run(args, input)).stdout);

function everyFile() {
  const home = process.env.DOMINOES_HOME;
  return readdirSync(home).map((name) => [name, readFileSync(join(home, name), 'utf8')]);
}

test('analyse ranks each different move of a sheet, and refuses a hand that is unknown', async () => {
  writeFileSync(scratch('club.txt'), SHEET);
  const { seat, unseen, moves } = await json('analyze club.txt --json');
  expect([seat, unseen.length, unseen.includes('5-5'), unseen.includes('6-5')]).toEqual([1, 16, false, true]);
  expect(moves.map(({ move }) => move).sort()).toEqual([
    'play 1-1 left',
    'play 5-1 left',
    'play 5-1 right',
    'play 5-5 right',
  ]);
  expect(moves.at(-1)).toMatchObject({
    move: 'play 5-1 right',
    theme: 'shed-the-double',
    proved: false,
    reason: expect.stringContaining('5-5 fits only 5s'),
  });
  expect(moves[0].winChance).toBeGreaterThan(moves.at(-1).winChance);

  const unknown = { code: 1, stdout: '', stderr: expect.stringContaining('unknown') };
  expect(await run('analyse club.txt --at 2')).toMatchObject(unknown);
  expect(await run('review club.txt --as 2')).toMatchObject(unknown);
  expect(await run('replay club.txt')).toMatchObject({ code: 1, stderr: expect.stringContaining('it is a sheet') });
  expect((await json('review - --json', SHEET)).decisions).toMatchObject([
    { move: 4, seat: 1, winChance: expect.any(Number) },
  ]);
});

test('analyse changes no file, and has nothing to say of a finished match or of luck', async () => {
  searchLess();
  await run('play kargul --seed 1 --seat human --seat human --save m.json', '1\n');
  const before = everyFile();
  expect(await json('analyse m.json --json')).toMatchObject({ seat: 2 });
  expect(everyFile()).toEqual(before);

  await run('resume m.json', ALWAYS_FIRST);
  expect(await run('analyse m.json')).toMatchObject({ code: 1, stderr: expect.stringContaining('--at') });
  await run('play war --save war.json');
  expect(await json('analyse war.json --json')).toMatchObject({ moves: [] });
});

test('review reads one game out of simulate --records', async () => {
  searchLess();
  const { stdout } = await run('simulate block --players 2 --hand 3 --rounds 1 --games 3 --seed 5 --records');
  writeFileSync(scratch('games.jsonl'), stdout);
  writeFileSync(scratch('third.json'), stdout.split('\n')[2]);
  expect((await run('review games.jsonl --game 3')).stdout).toBe((await run('review third.json')).stdout);
  expect((await run('review games.jsonl')).stderr).toContain('there are 3 games');
  expect((await run('review games.jsonl --game 4')).code).toBe(2);
});

test('a seed brings back a puzzle, which counts only once, and the streak is kept between sittings', async () => {
  const shown = (await run('puzzle kargul --seed 7', 'nonsense\nanswer\nquit\n')).stdout;
  const [, best] = /the best move is (play \d\/\d)\. \S/.exec(shown);
  expect(shown).toMatch(/Not allowed.*Streak 0, best 0/s);
  expect(shown.slice(0, shown.indexOf('The answer'))).not.toContain('%');

  const answer = async (env) => (await run('puzzle kargul --seed 7', `${best}\nquit\n`, env)).stdout;
  expect(await answer()).toMatch(/does not count.*Right: .*Streak 0, best 0/s);
  expect(savedRecords()).toEqual([]);

  const elsewhere = { DOMINOES_HOME: scratch('other') };
  expect(await answer(elsewhere)).toMatch(/Right: .*Streak 1, best 1/s);
  expect(await answer(elsewhere)).toMatch(/does not count.*Streak 1, best 1/s);
  expect((await run('puzzle war')).code).toBe(2);
});

test('a reviewed match gives the skill figure, and its mistakes come back as puzzles until they are mended', async () => {
  searchLess();
  await run('play kargul --seed 45', ALWAYS_FIRST);
  expect(await json('stats --json')).toMatchObject({ skill: [], unreviewed: 1 });
  const { decisions } = await json('review --json');
  const { skill, unreviewed } = await json('stats --json');
  expect([unreviewed, skill]).toMatchObject([0, [{ game: 'kargul', decisions: decisions.length, trend: null }]]);
  expect(skill[0].pointsLost).toBeCloseTo(decisions.reduce((total, { lost }) => total + lost, 0) / decisions.length, 1);
  expect(skill[0].bots.hard).toBeLessThan(skill[0].bots.random);

  const first = (await run('puzzle', 'answer\nquit\n')).stdout;
  expect(first).toMatch(/From a match of yours.*In the match you chose/s);
  const [, best] = /the best move is (play \d\/\d)/.exec(first);
  const position = (text) => text.split('Find the best move')[0];
  expect(position((await run('puzzle', `${best}\nquit\n`)).stdout)).toBe(position(first));
  expect(position((await run('puzzle')).stdout)).not.toBe(position(first));

  await run('play kargul --seed 43', ALWAYS_FIRST);
  await run('play kargul --seed 44', `hint\n${ALWAYS_FIRST}`);
  expect((await json('stats --json --review')).skill).toMatchObject([
    { matches: 2, trend: { earlier: skill[0].pointsLost } },
  ]);
});

test("the day's deals are the same for all, hard plays them too, and only the first try counts", async () => {
  const DAILY = 'daily kargul --date 2026-03-01';
  expect((await run(DAILY, 'hint\n1\nundo\n')).stdout.match(/no hints and no undo/g)).toHaveLength(2);
  expect(await run('analyse')).toMatchObject({ code: 1, stderr: expect.stringContaining('Finish it first') });
  const { stdout } = await run(DAILY, ALWAYS_FIRST);
  const [record, ...others] = savedRecords();
  expect([others, record.seats[1].player, record.seed]).toEqual([[], 'hard', 'daily-kargul-2026-03-01']);

  await run('play kargul --rounds 2 --seed daily-kargul-2026-03-01 --seat hard --seat hard --save par.json', '', {
    DOMINOES_HOME: scratch('other'),
  });
  const par = readJson('par.json');
  const [line] = /^Daily .*/m.exec(stdout);
  expect(par.shuffles).toEqual(record.shuffles);
  expect(line).toMatch(
    new RegExp(
      `^Daily Kargul 2026-03-01: I \\w+ ${record.result.scores.join(' to ')} \\([WLD]{2}\\); hard \\w+ ${par.result.scores.join(' to ')}$`,
    ),
  );

  expect((await run('resume daily-kargul-2026-03-01')).stdout).toContain(line);
  const again = await run(DAILY, `2\n${ALWAYS_FIRST}`);
  expect(again.stdout).toContain('this is practice');
  expect(again.stdout).toContain(line);
  expect((await json('stats --json')).results).toMatchObject([
    { assisted: false, played: 1 },
    { assisted: true, played: 1 },
  ]);
  searchLess();
  await run('daily kargul --date 2026-03-02', ALWAYS_FIRST);
  expect((await run('daily --calendar --date 2026-03-02')).stdout).toMatch(
    /March 2026\. Streak: 2 days\.\n.*\n +1[WDL]\n 2[WDL] +3 /,
  );

  // A later, better bot must not rewrite the day.
  const log = join(process.env.DOMINOES_HOME, 'daily');
  const { days } = JSON.parse(readFileSync(log, 'utf8'));
  days['daily-kargul-2026-03-01'].hard.score = 999;
  writeFileSync(log, JSON.stringify({ days }));
  expect((await run('resume daily-kargul-2026-03-01')).stdout).toMatch(/; hard \w+ 999 to/);
  for (const wrong of ['daily --date 2026-02-30', 'daily --date tomorrow', 'daily war'])
    expect((await run(wrong)).code).toBe(2);
});

test('a daily deal that was seen by way of its seed counts as assisted', async () => {
  await run('play block --seed daily-block-2026-03-01');
  expect((await run('daily block --date 2026-03-01')).stdout).toContain('counts as assisted');
  expect(savedRecords().find(({ id }) => id.startsWith('daily'))).toMatchObject({ peeked: true });
  expect((await run('daily draw --date 2026-03-01')).stdout).toContain('Only this first try counts');
});

test("at a round's end the review has a graph and a score sheet, and one key plays on as an assisted match", async () => {
  searchLess();
  const match = playOn(newMatch('kargul', { rounds: 2 }, '42'), 40);
  match.rewind(
    match.steps.findLastIndex((step, position) => step.seat === 0 && match.view(null, position).round === 1),
  );
  writeJson('m.json', plainRecord(match));
  const terminal = inTerminal('resume m.json --speed instant');
  await terminal.shows('enter play');
  terminal.type('\r');
  await terminal.shows('next round');
  terminal.type('v');
  await terminal.shows(/review of round 1.*decisions: .*100% │.*█/s);
  terminal.type('s');
  await terminal.shows(/round +You +total +Bot +total +mistakes\n 1 +\+\d+/);
  const { id, moves } = readJson('m.json');
  terminal.type(`${KEYS.esc}`);
  await terminal.shows('play on');
  terminal.type('\u001b[H\u001b[Bp');
  await terminal.shows('enter play');
  await terminal.until(() => savedRecords().length === 2);
  expect(savedRecords().find((record) => record.id !== id)).toMatchObject({ undos: 1, moves: moves.slice(0, 2) });
  expect(savedRecords().find((record) => record.id === id)).toMatchObject({ moves, peeked: true });
});

test('a puzzle is tried on the table', async () => {
  const terminal = inTerminal('puzzle block --seed 1');
  await terminal.shows('One move is clearly best');
  expect(terminal.screen).not.toContain('%');
  // Nothing is picked, so Enter has no move to try.
  const signsOfAPick = ['▸ Play', 'enter try'];
  for (const sign of signsOfAPick) expect(terminal.screen).not.toContain(sign);
  terminal.type('\r');
  await terminal.shows('That key does nothing here');
  terminal.type(KEYS.down);
  for (const sign of signsOfAPick) await terminal.shows(sign);
  terminal.type('\r');
  await terminal.shows(/The answer.*\d+% [+-]\d.*Yours was not it. Best is.*next puzzle/s);
  expect(terminal.screen).not.toContain('Wrong');
  terminal.type(KEYS.down);
  await terminal.shows(/Wrong.*▸\S+ \d+% \S+ \(played\)/s);
  terminal.type('\r');
  await terminal.shows('Seed 1-2');
});

test('a lesson gives the idea and an example, then positions that turn on it, and keeps the progress', async () => {
  expect((await run('learn', '')).stdout).toMatch(/Lessons in Canton.*Take the meld/s);
  const { stdout } = await run('learn kargul', 'throw-it-over\nanswer\n');
  expect(stdout).toMatch(/Lessons in Kargul.*Throw it over\. \w.*An example.*Throw it over: \w/s);
  const [, best] = /The answer: the best move is (.*?)\. Throw it over/.exec(stdout);
  expect((await run('learn kargul', '')).stdout).toMatch(/Throw it over +0 of 3 solved/);

  const elsewhere = { DOMINOES_HOME: scratch('other') };
  await run('learn kargul', `throw-it-over\n${best}\n`, elsewhere);
  expect((await run('learn kargul', '', elsewhere)).stdout).toMatch(/Throw it over +1 of 3 solved/);
  expect(await run('learn war')).toMatchObject({ code: 2, stderr: expect.stringContaining('pure luck') });
});

test('puzzle --theme finds its game, and an unknown theme lists the known ones', async () => {
  expect((await run('puzzle --theme throw-it-over --seed 1', 'answer\n')).stdout).toMatch(/Kargul.*Throw it over: /s);
  expect(await run('puzzle canton --theme bate')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('safe-discard'),
  });
});

test('a move that is accepted but not listed can be reviewed, and answers a puzzle', async () => {
  searchLess();
  await run('play canton --seed 1 --plain --target 1', `discard 4-2 right\n${ALWAYS_FIRST}`);
  const review = await run('review --json');
  expect(JSON.parse(review.stdout).decisions[0].played).toBe('discard 4-2 right');
  expect(await run('stats --review')).toMatchObject({ code: 0, stderr: '' });
  expect(await run('puzzle canton --seed p3 --plain', 'discard 5-0 right\n')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('the best move is'),
    stderr: '',
  });
});
