import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { CHROMIUM, HASTY_FOLDER } from './places.ts';
import { WITH_REQUIRE } from './with-require.ts';

async function buildHastyCopy() {
  rmSync(HASTY_FOLDER, { recursive: true, force: true });
  for (const name of ['package.json', 'bin', 'dist']) cpSync(name, join(HASTY_FOLDER, name), { recursive: true });
  await build({
    entryPoints: ['test/support/hasty-tasks.ts'],
    outfile: join(HASTY_FOLDER, 'dist/tasks.js'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: { js: WITH_REQUIRE },
  });
  await build({
    entryPoints: ['test/support/marked-language.ts'],
    outfile: join(HASTY_FOLDER, 'dist/lib/spanish.cjs'),
    bundle: true,
    platform: 'node',
  });
}

/** The whole-program tests run the bundle, so it must be made from today's source. */
export default async function buildProgram() {
  if (!CHROMIUM) console.warn('Chromium is not on the PATH, so the tests that need a browser are skipped.');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
  await buildHastyCopy();
}
