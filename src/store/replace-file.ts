import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { freshSeed } from '../tiles/shuffle.ts';
import { errorCode, quietly } from '../util/errors.ts';

const DRAFT = /^\.(.+)\.\w{6}\.saving$/;
const MOST_TRIES = 20;

/** A long name is cut, so that its draft's name is not too long. */
const stemOf = (path: string): string => basename(path).slice(0, 60);

/** Removes the drafts in a folder, or only those of the file with this stem. A writer that loses one starts again. */
export function clearDrafts(folder: string, stem?: string, except?: string): void {
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    const of = name.endsWith('.saving') && name !== except ? DRAFT.exec(name)?.[1] : undefined;
    if (of !== undefined && (stem ?? of) === of) quietly(() => rmSync(join(folder, name)));
  }
}

function writeDraft(file: number, target: string, text: string): void {
  try {
    const old = statSync(target, { throwIfNoEntry: false });
    if (old) quietly(() => fchownSync(file, old.uid, old.gid));
    if (old) quietly(() => fchmodSync(file, old.mode));
    // Unlike one `writeSync`, this goes on after a short write, and so meets the error behind it.
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Replaces a file whole, or not at all. `compose` may look at the old file, and returns the new text or throws.
 *
 * No other writer can come between that look and the replacement. Each opens a draft, removes everyone else's, and
 * only then looks; of two that overlap, one finds its draft gone and starts again. So there is no lock for a killed
 * process to leave behind, and its draft is cleared by the next save.
 */
export function replaceFile(path: string, compose: () => string, mode?: number): string {
  const target = quietly(() => realpathSync(path)) ?? path;
  for (let tries = 1; ; tries++) {
    const name = `.${stemOf(target)}.${freshSeed()}.saving`;
    const draft = join(dirname(target), name);
    closeSync(openSync(draft, 'wx', mode));
    try {
      clearDrafts(dirname(target), stemOf(target), name);
      const text = compose();
      writeDraft(openSync(draft, 'r+'), target, text);
      renameSync(draft, target);
      return text;
    } catch (error) {
      rmSync(draft, { force: true });
      if (errorCode(error) !== 'ENOENT' || tries === MOST_TRIES) throw error;
      // Waiting a random moment keeps two writers from tripping each other for ever.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 2 * tries);
    }
  }
}
