import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { chooseMove, createMatch } from '../../src/index.ts';
import { useSmallBudgets } from '../support/budgets.ts';
import { environment, readJson, run, scratch, searchLess } from '../support/program.ts';
import { HASTY_SHARE } from '../support/scale-budgets.ts';

/** The files that the package ships, with none of our own node_modules in reach. */
function install() {
  for (const name of ['package.json', ...manifest.files])
    cpSync(name, scratch(`node_modules/dominoes/${name}`), { recursive: true });
}

const tsc = (...args) =>
  spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '--pretty', 'false', ...args], {
    cwd: scratch(),
    encoding: 'utf8',
  }).stdout;

test("the manual's searching bot runs from the installed package, and beats random play", () => {
  install();
  writeFileSync(scratch('bot.mjs'), /```js\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'))[1]);
  const output = execFileSync(process.execPath, ['bot.mjs'], { cwd: scratch(), env: environment(), encoding: 'utf8' });
  expect(Number(/won (\d+) of 100/.exec(output)[1])).toBeGreaterThan(60);
});

describe('with the same budget on both sides', () => {
  useSmallBudgets(HASTY_SHARE);

  test('chooseMove makes the moves that play makes with the same seed', async () => {
    searchLess();
    const match = createMatch('block', { seed: '42', options: { players: 2, rounds: 1 } });
    while (!match.over) match.play(await chooseMove(match, 'hard'));
    await run('play block --seed 42 --players 2 --rounds 1 --seat hard --seat hard --save m.json');
    const { moves, shuffles, result } = readJson('m.json');
    expect(match.record()).toMatchObject({ moves, shuffles, result });
    expect([match.turn, match.legal, match.scores, match.winners]).toEqual([null, [], result.scores, result.winners]);
    await expect(chooseMove(match, 'easy')).rejects.toThrow('already over');
  });
});

test('the library holds no Ink or React, and imports nothing of Node', () => {
  const source = readFileSync('dist/index.js', 'utf8');
  expect(source).toContain('node_modules/seedrandom/');
  expect(source).not.toMatch(/node_modules\/(ink|react|chalk)\/|from "node:|process\./);
});

test("options and views are typed by the game's id", () => {
  install();
  writeFileSync(
    scratch('typed.mts'),
    `import { chooseMove, createMatch, type Failure, type Match, openRecord } from 'dominoes';
    const block: Match<'block'> = createMatch('block', { seed: '42', options: { players: 2, chipOut: 'both' } });
    const left: number | undefined = block.view(1).ends?.left;
    const stacks: readonly number[] = createMatch('war').view(1).stacks;
    block.play(await chooseMove(openRecord(block.record()), 'hard'));
    createMatch('chess');
    createMatch('canton', { options: { chipOut: 'both' } });
    block.view(1).fence;
    (error: Failure) => [error.message, error.reason];`,
  );
  const errors = tsc('--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.mts');
  expect(errors.match(/^\S+?\(\d+/gm)).toEqual(['typed.mts(6', 'typed.mts(7', 'typed.mts(8', 'typed.mts(9']);
});

/** A copy of the source with some slips made in it. */
function spoil(slips) {
  for (const name of ['src', 'package.json', 'tsconfig.json', 'biome.json', '.ci', '.gitignore'])
    cpSync(name, scratch(name), { recursive: true });
  mkdirSync(scratch('.git'));
  symlinkSync(resolve('node_modules'), scratch('node_modules'));
  for (const [name, from, to] of slips)
    writeFileSync(scratch(name), readFileSync(scratch(name), 'utf8').replace(from, to));
}

test("a game with another's tactics or presenter does not compile", () => {
  spoil([
    ['src/games/strategies.ts', 'canton: cantonTactics', 'canton: kargulTactics'],
    ['src/games/strategies.ts', 'kargul: kargulTactics', 'kargul: cantonTactics'],
    ['src/games/presenters.ts', 'war: warPresenter', 'war: kargulPresenter'],
    ['src/games/presenters.ts', 'kargul: kargulPresenter', 'kargul: warPresenter'],
  ]);
  expect(tsc().match(/^src[^(]+/gm)).toEqual([
    'src/games/presenters.ts',
    'src/games/presenters.ts',
    'src/games/strategies.ts',
    'src/games/strategies.ts',
  ]);
});

test('the linter refuses an import that points up, a cycle, and grammar outside its own messages', () => {
  const spoilt = [
    ['src/core/game/game.ts', /^/, "import '../../search/bits.ts';\n"],
    ['src/terminal/tables/shared/seats.ts', /^/, "import '../../../server/limits.ts';\n"],
    ['src/client/play/cursor.ts', /^/, "import '../../room/room.ts';\n"],
    ['src/core/util/lists.ts', /^/, "export type { Failure } from './statistics.ts';\n"],
    ['src/client/words/narrator.ts', /^/, "import '../../core/language/english.ts';\n"],
    ['src/games/kargul/rules.ts', /^/, "import '../shared/grammar.en.ts';\n"],
    ['src/games/kargul/words.en.ts', /^/, "import '../../core/language/spanish.ts';\n"],
    ['src/games/canton/words.en.ts', /^/, "import '../../room/room.ts';\n"],
    ['src/web/table/live.ts', /^/, "import '../../node/pool.ts';\n"],
  ];
  spoil(spoilt);
  const { stdout } = spawnSync(
    resolve('node_modules/.bin/biome'),
    ['lint', '--reporter=github', '--max-diagnostics=none', ...spoilt.map(([path]) => path)],
    { cwd: scratch(), encoding: 'utf8' },
  );
  for (const fault of [
    /noRestrictedImports.*game\/game\.ts/,
    /noRestrictedImports.*table\/live\.ts/,
    /noRestrictedImports.*shared\/seats\.ts/,
    /noRestrictedImports.*play\/cursor\.ts/,
    /noRestrictedImports.*words\/narrator\.ts/,
    /noRestrictedImports.*kargul\/rules\.ts/,
    /noRestrictedImports.*kargul\/words\.en\.ts/,
    /noRestrictedImports.*canton\/words\.en\.ts/,
    /noImportCycles.*util\/lists\.ts/,
  ])
    expect(stdout).toMatch(fault);
});
