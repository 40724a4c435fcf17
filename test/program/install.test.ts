import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch } from '../support/program.ts';

const PREPARE = new URL('../../scripts/prepare.mjs', import.meta.url);

function shell(command, cwd) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const settings = { npm_config_cache: scratch('cache'), npm_config_offline: 'true', npm_config_allow_git: 'all' };
  return promisify(execFile)('sh', ['-c', command], { cwd, env: { ...Object.fromEntries(inherited), ...settings } });
}

async function repository(manifest, files = {}) {
  const folder = scratch(manifest.name);
  const all = { ...files, 'package.json': JSON.stringify({ version: '1.0.0', ...manifest }) };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  if (manifest.dependencies) await shell('npm install --package-lock-only --ignore-scripts', folder);
  const author = '-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false';
  await shell(`git init -q && git add . && git ${author} commit -qm package`, folder);
  return `git+${pathToFileURL(folder)}`;
}

// The real prepare script in a tiny package, since installing this one needs a registry.
test('a global install from git is built, and keeps the dependencies that it runs with', async () => {
  const url = await repository(
    {
      name: 'dominoes',
      files: ['dist'],
      scripts: { prepare: 'node scripts/prepare.mjs', build: 'mkdir -p dist && touch dist/main.js' },
      dependencies: { driver: await repository({ name: 'driver' }) },
      devDependencies: { esbuild: await repository({ name: 'esbuild' }) },
    },
    { 'scripts/prepare.mjs': readFileSync(PREPARE, 'utf8'), 'src/main.ts': '' },
  );
  await shell(`npm install --global --prefix "${scratch('global')}" ${url}`, scratch('.'));

  const installed = (path) => existsSync(join(scratch('global'), 'lib/node_modules/dominoes', path));
  expect(['dist/main.js', 'node_modules/driver', 'node_modules/esbuild'].map(installed)).toEqual([true, true, false]);
});
