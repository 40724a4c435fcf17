import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';

/** What Ink needs swapped out for the first table to appear quickly. */
const quickStart: Plugin = {
  name: 'quick-start',
  setup({ onResolve, onLoad }) {
    const shim = resolve('scripts/shims/string-width.ts');
    onResolve({ filter: /^string-width$/ }, ({ importer }) => (importer === shim ? null : { path: shim }));
    // Ink's link to the React developer tools is never used.
    onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** The bundle holds other people's code, so it carries their licences. */
function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)]
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
    })
    .join('\n\n');
}

/** Some of the bundled packages are CommonJS, and expect these. */
const COMMONJS_NAMES = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url), __filename = import.meta.url;`;

rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/arena/worker.ts' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  // Given `fetch`, Ink's layout engine loads Node's whole HTTP client to read its own inline code.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  banner: {
    js: COMMONJS_NAMES,
  },
  plugins: [quickStart],
  inject: ['scripts/shims/segmenter.ts'],
});

writeFileSync('dist/LICENSES.txt', licencesOf(metafile));
