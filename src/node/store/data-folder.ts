import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import type { SavedFile } from '../../coach/summary.ts';
import { causeOf, errorCode, Failure, quietly } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { m } from './messages.en.ts';
import { OWNER_ONLY } from './replace-file.ts';

export const dataFolder = (): string => resolve(process.env.DOMINOES_HOME || envPaths('dominoes', { suffix: '' }).data);

const STICKY = 0o1000;

/** Makes the data folder if it is missing, and private if it is ours. A sticky one, such as /tmp, is everybody's. */
export function makeDataFolder(): string {
  const folder = dataFolder();
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  const { mode, uid } = statSync(folder);
  if (mode & 0o077 && !(mode & STICKY) && uid === process.getuid?.())
    quietly(() => chmodSync(folder, mode & OWNER_ONLY.folder));
  return folder;
}

/** An id comes from a file, so one that could not safely name a file is hashed. */
export function pathForId(id: string): string {
  const name = /^\w[\w-]{0,99}$/.test(id) ? id : createHash('sha256').update(id).digest('hex').slice(0, 32);
  return join(dataFolder(), `${name}.json`);
}

/** A name that no file has, for another copy of a match. */
export function pathBeside(id: string): string {
  for (let time = Date.now(); ; time++) {
    const path = pathForId(id).replace(/json$/, `${time}.json`);
    if (!existsSync(path)) return path;
  }
}

function savedFile(folder: string, name: string): SavedFile {
  const path = folder + sep + name;
  // If it cannot be looked at, opening it will name the fault.
  const stats = quietly(() => statSync(path));
  return { path, savedAt: stats?.mtimeMs ?? 0, stamp: `${name} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}` };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Failure(m.cannotReadFolder({ path: printable(folder), cause: causeOf(error) }));
  }
}

export const checkDataFolder = (): void => void namesIn(dataFolder());

/** The saved files, last played first. */
export function savedFiles(): SavedFile[] {
  const folder = dataFolder();
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => savedFile(folder, name))
    .sort((a, b) => b.savedAt - a.savedAt);
}
