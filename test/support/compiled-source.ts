// Vitest would load the source file by file in each worker, turn each use of an import into a call, and draw with Ink
// as it comes. It is quicker to hand Node plain modules, and Ink as the build makes it.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { patches } from '../../scripts/bundle/patches.ts';
import { quickStart } from '../../scripts/bundle/quick-start.ts';
import { WITH_REQUIRE } from './with-require.ts';

const SOURCE = resolve('src');
const COMPILED = resolve('node_modules/.cache/compiled-source');
const INK = join(COMPILED, 'ink.js');
const TYPESCRIPT = /(?<!\.d)\.tsx?$/;
const COMMON = { bundle: true, format: 'esm', platform: 'node', target: 'node20', sourcemap: true };

/** Where an import leads instead, if it is of Ink or of the source. */
function compiledPath(name, importer) {
  if (name === 'ink') return INK;
  if (!importer || !name.startsWith('.') || !TYPESCRIPT.test(name)) return null;
  const path = resolve(dirname(importer), name);
  return path.startsWith(SOURCE + sep)
    ? join(COMPILED, 'src', relative(SOURCE, path)).replace(TYPESCRIPT, '.js')
    : null;
}

/** For Vite. */
export const importCompiled = { name: 'import-compiled', enforce: 'pre', resolveId: compiledPath };

const keepApart = {
  name: 'keep-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^ink$|\.tsx?$/ }, ({ path, importer }) => {
      const compiled = compiledPath(path, importer);
      return compiled && { path: pathToFileURL(compiled).href, external: true };
    }),
};

export default async function compileSource() {
  rmSync(COMPILED, { recursive: true, force: true });
  const names = readdirSync(SOURCE, { recursive: true }).filter((name) => TYPESCRIPT.test(name));
  await build({
    ...COMMON,
    entryPoints: names.map((name) => join(SOURCE, name)),
    outbase: SOURCE,
    outdir: join(COMPILED, 'src'),
    packages: 'external',
    plugins: [keepApart],
  });
  await build({
    ...COMMON,
    entryPoints: ['ink'],
    outfile: INK,
    sourcemap: false,
    external: ['react', 'chalk'],
    banner: { js: WITH_REQUIRE },
    plugins: [quickStart, patches],
  });
}
