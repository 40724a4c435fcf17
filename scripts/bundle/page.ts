import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';

const FOR_A_BROWSER = {
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'browser',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  define: { 'process.env.NODE_ENV': '"production"' },
  alias: { 'string-width': './scripts/bundle/page-string-width.ts' },
  metafile: true,
  write: false,
} satisfies BuildOptions;

/** Writes the page into one flat folder. A chunk's name has its hash, and the other files' names are fixed. */
export async function buildPage(outdir: string): Promise<Metafile[]> {
  const bundles = await Promise.all([
    build({
      ...FOR_A_BROWSER,
      entryPoints: { index: 'src/web/index.html', icon: 'src/web/icon.svg', page: 'src/web/main.tsx' },
      outdir,
      splitting: true,
      loader: { '.html': 'copy', '.svg': 'copy' },
    }),
    build({ ...FOR_A_BROWSER, entryPoints: { worker: 'src/web/look-back/worker.ts' }, outdir, format: 'iife' }),
  ]);
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of bundles.flatMap(({ outputFiles }) => outputFiles)) {
    // esbuild puts every chunk's styles into the entry's sheet, and nothing loads the copies that it makes besides.
    if (!path.endsWith('.css') || basename(path) === 'page.css') writeFileSync(path, contents);
  }
  return bundles.map(({ metafile }) => metafile);
}
