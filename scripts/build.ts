import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { licencesOf } from './bundle/licences.ts';
import { patches } from './bundle/patches.ts';
import { quickStart } from './bundle/quick-start.ts';

const COMMON = {
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
} satisfies BuildOptions;

// Node 20 can cache the bytecode of a script but not of a module, so the program is one function for bin/ to call.
const { metafile } = await build({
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
  metafile: true,
});

// esbuild leaves regular expressions as they are, and one wide character doubles the size of the source in memory.
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/main.js', readFileSync('dist/main.js', 'utf8').replace(/[\u0080-\uffff]/g, escaped));

const AS_A_MODULE = {
  ...COMMON,
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
};

await build({ ...AS_A_MODULE, entryPoints: { worker: 'src/arena/worker.ts', 'bot-worker': 'src/room/bot-worker.ts' } });
await build({ ...AS_A_MODULE, entryPoints: ['src/index.ts'], minify: false });

// ssh2 runs without its optional native parts.
const server = await build({
  ...COMMON,
  entryPoints: { ssh2: 'ssh2' },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  external: ['*.node', 'cpu-features'],
  metafile: true,
});

rmSync('dist/types', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.library.json'], {
  stdio: 'inherit',
});

// A process of its own has the same V8 flags as the program will, which V8 insists on.
execFileSync(process.execPath, ['-e', "require('./bin/code-cache.js').writeCache('dist/main.js')"]);
writeFileSync(
  'dist/LICENSES.txt',
  licencesOf({ ...metafile, inputs: { ...metafile.inputs, ...server.metafile.inputs } }),
);
