import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { licencesOf } from './bundle/licences.ts';
import { buildPage } from './bundle/page.ts';
import { patches } from './bundle/patches.ts';
import { quickStart, SERVER_PACKAGES } from './bundle/quick-start.ts';
import './layers.ts';

const COMMON = {
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  metafile: true,
} satisfies BuildOptions;

// Node 20 can cache the bytecode of a script but not of a module, so the program is one function for bin/ to call.
const program = await build({
  ...COMMON,
  entryPoints: ['src/cli/main.ts'],
  banner: { js: "(async function (require, __filename) { 'use strict';" },
  footer: { js: '})' },
  define: {
    'import.meta.url': '__filename',
    'process.env.NODE_ENV': '"production"',
    // Given `fetch`, Ink's layout engine loads Node's whole HTTP client to read its own inline code.
    fetch: 'undefined',
  },
  plugins: [quickStart, patches],
  inject: ['scripts/bundle/segmenter.ts'],
});

// esbuild leaves regular expressions as they are, and one wide character doubles the size of the source in memory.
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/main.js', readFileSync('dist/main.js', 'utf8').replace(/[\u0080-\uffff]/g, escaped));

const AS_A_MODULE = {
  ...COMMON,
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
};

// The pool looks for its threads' entry beside whatever it is bundled into.
const POOL_ENTRY = { 'entry/worker': 'node_modules/tinypool/dist/entry/worker.js' };
await build({
  ...AS_A_MODULE,
  entryPoints: { worker: 'src/node/arena/worker.ts', tasks: 'src/node/tasks.ts', ...POOL_ENTRY },
});
await build({ ...AS_A_MODULE, entryPoints: ['src/index.ts'], minify: false });

const server = await build({
  ...COMMON,
  entryPoints: { ...SERVER_PACKAGES, spanish: 'src/cli/spanish-bundle.ts' },
  outdir: 'dist/lib',
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  // ssh2 tells its own classes apart by their names.
  keepNames: true,
  // ssh2 and ws run without their optional native parts.
  external: ['*.node', 'cpu-features', 'bufferutil', 'utf-8-validate'],
  alias: { ws: './node_modules/ws/index.js' },
});

const page = await buildPage('dist/web');

rmSync('dist/types', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.library.json'], {
  stdio: 'inherit',
});

// A process of its own has the same V8 flags as the program will, which V8 insists on.
execFileSync(process.execPath, ['scripts/bundle/warm-up.cjs'], { stdio: 'inherit' });
writeFileSync('dist/LICENSES.txt', licencesOf([program.metafile, server.metafile, ...page]));
writeFileSync('dist/web/LICENSES.txt', licencesOf(page));
