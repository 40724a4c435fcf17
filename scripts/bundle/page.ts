import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';

const FOR_A_BROWSER = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  // They are all in LICENSES.txt.
  legalComments: 'none',
  platform: 'browser',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  define: { 'process.env.NODE_ENV': '"production"' },
  alias: { 'string-width': './scripts/bundle/page-string-width.ts' },
  metafile: true,
  write: false,
} satisfies BuildOptions;

/**
 * esbuild makes a chunk for each set of entries that share some code, which would cut what a first table needs into a dozen files
 * that compress badly. Whatever is fetched later is made to import all of that, so it stays one.
 */
const oneFirstChunk: Plugin = {
  name: 'one-first-chunk',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: join(resolveDir, path), suffix: '?later' } : null,
    );
    onLoad({ filter: /\.tsx?$/ }, ({ path, suffix }) => {
      const contents = `import './src/web/App.tsx'; export * from ${JSON.stringify(path)};`;
      return suffix === '?later' ? { contents, resolveDir: process.cwd() } : null;
    });
  },
};

/** Writes the page into one flat folder. Scripts and styles are named by their hashes, so two versions never mix. */
export async function buildPage(outdir: string): Promise<Metafile[]> {
  rmSync(outdir, { recursive: true, force: true });
  cpSync('src/web/public', outdir, { recursive: true });
  const metafiles: Metafile[] = [];
  /** Resolves to the names of the files that it wrote. */
  async function bundle(entryPoints: Record<string, string>, { define, ...options }: BuildOptions): Promise<string[]> {
    const { outputFiles, metafile } = await build({
      ...{ entryPoints, outdir, entryNames: '[name]-[hash]' },
      ...options,
      ...FOR_A_BROWSER,
      format: options.splitting ? 'esm' : 'iife',
      define: { ...FOR_A_BROWSER.define, ...define },
    });
    // esbuild puts every chunk's styles into the entry's sheet, and nothing loads the copies that it makes besides.
    const files = outputFiles.filter(({ path }) => !path.endsWith('.css') || basename(path).startsWith('page-'));
    for (const { path, contents } of files) writeFileSync(path, contents);
    metafiles.push(metafile);
    return files.map(({ path }) => basename(path));
  }

  const [worker] = await bundle({ worker: 'src/web/worker/worker.ts' }, {});
  const page = await bundle(
    { page: 'src/web/main.tsx' },
    { splitting: true, plugins: [oneFirstChunk], define: { WORKER_FILE: JSON.stringify(worker) } },
  );
  const index = join(outdir, 'index.html');
  const named = (plain: string, ending: string): string =>
    page.find((name) => name.startsWith('page-') && name.endsWith(ending)) ?? plain;
  writeFileSync(index, readFileSync(index, 'utf8').replace(/page(\.css|\.js)/g, named));

  const hashOf = (name: string): string =>
    createHash('sha256')
      .update(readFileSync(join(outdir, name)))
      .digest('hex');
  const files = readdirSync(outdir).map((url) => ({
    url,
    revision: [worker, ...page].includes(url) ? null : hashOf(url),
  }));
  await bundle(
    { 'service-worker': 'src/web/offline/service-worker.ts' },
    { entryNames: '[name]', define: { PAGE_FILES: JSON.stringify(files) } },
  );
  return metafiles;
}
