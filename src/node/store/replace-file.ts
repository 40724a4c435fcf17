import { mkdir, open, readdir, realpath, rename, rm, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { errorCode } from '../../core/util/errors.ts';

/** Saves hold live deals, so nobody but their owner may read them. */
export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

const DRAFTS = /^\..+\.saving$/;
const MOST_TRIES = 20;
/** On Windows a virus scanner or an indexer may hold a file for a moment. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];

const ignore = (): undefined => undefined;

/** Removes what killed saves have left in a folder. A writer that loses its draft starts again. */
export async function clearDrafts(folder: string): Promise<void> {
  const drafts = ((await readdir(folder).catch(ignore)) ?? []).filter((name) => DRAFTS.test(name));
  await Promise.all(drafts.map((name) => rm(join(folder, name), { recursive: true }).catch(ignore)));
}

async function renamePatiently(from: string, to: string, tries = 1): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (!HELD.includes(errorCode(error) ?? '') || tries === 8) throw error;
    await sleep(5 * 2 ** tries);
    await renamePatiently(from, to, tries + 1);
  }
}

async function writeAndReplace(
  draft: string,
  target: string,
  compose: () => string | Promise<string>,
): Promise<string> {
  const file = await open(draft, 'wx', OWNER_ONLY.file);
  let text: string;
  try {
    const rivals = (await readdir(dirname(draft))).filter((name) => name !== basename(draft));
    await Promise.all(rivals.map((name) => rm(join(dirname(draft), name), { force: true })));
    text = await compose();
    const old = await stat(target).catch(ignore);
    if (old && old.uid !== process.getuid?.()) await file.chown(old.uid, old.gid).catch(ignore);
    if (old && (old.mode & 0o777) !== OWNER_ONLY.file) await file.chmod(old.mode).catch(ignore);
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
  await renamePatiently(draft, target);
  return text;
}

/**
 * Replaces a file whole, or not at all. `compose` may look at the old file, and returns the new text or throws.
 *
 * No other writer can come between that look and the replacement. Each opens a draft in a small folder beside the file,
 * removes everyone else's, and only then looks; of two that overlap, one finds its draft gone and starts again. So
 * there is no lock for a killed process to leave behind, and its draft is cleared by the next save.
 */
export async function replaceFile(path: string, compose: () => string | Promise<string>): Promise<string> {
  const target = await realpath(path).catch(() => path);
  // A long name is cut, so that the folder's name is not too long.
  const drafts = join(dirname(target), `.${basename(target).slice(0, 60)}.saving`);
  for (let tries = 1; ; tries++) {
    await mkdir(drafts, OWNER_ONLY.folder).catch((error) => errorCode(error) === 'EEXIST' || Promise.reject(error));
    const draft = join(drafts, freshSeed());
    try {
      return await writeAndReplace(draft, target, compose);
    } catch (error) {
      await rm(draft, { force: true });
      if (errorCode(error) !== 'ENOENT' || tries === MOST_TRIES) throw error;
    } finally {
      await rmdir(drafts).catch(ignore);
    }
    // Waiting a random moment keeps two writers from tripping each other for ever.
    await sleep(Math.random() * 10 * tries);
  }
}
