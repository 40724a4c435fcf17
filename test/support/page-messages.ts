import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** The modules of messages that some source files load, directly or not. */
export function messagesLoadedBy(...entryPoints) {
  const settings = { bundle: true, packages: 'external', platform: 'node', format: 'esm', outdir: 'unwritten' };
  const { metafile } = buildSync({ ...settings, entryPoints, metafile: true, write: false });
  return Object.keys(metafile.inputs).filter((path) => path.endsWith('.en.ts'));
}

/** Whichever screen it shows, a page that follows a feed has loaded these. */
export const PAGE_MESSAGES = messagesLoadedBy('src/web/connection/connection.ts', 'src/client/seat/live-seat.ts');

const NAMES = PAGE_MESSAGES.map((path) => /messages\('([^']+)'/.exec(readFileSync(path, 'utf8'))[1]);

export const isSaidByPage = (code) => NAMES.includes(code.slice(0, code.lastIndexOf('.')));
