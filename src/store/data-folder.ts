import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { freshSeed } from '../tiles/shuffle.ts';
import { causeOf, errorCode, Failure } from '../util/errors.ts';
import { printable } from '../util/text.ts';

export const dataFolder = (): string => resolve(process.env.DOMINOES_HOME || envPaths('dominoes', { suffix: '' }).data);

export function freshId(now: Date): string {
  return `${now.toISOString().slice(0, 10).replaceAll('-', '')}-${freshSeed()}${freshSeed().slice(0, 2)}`;
}

/** An id comes from a file, so one that could not safely name a file is hashed. */
export function pathForId(id: string): string {
  const name = /^\w[\w-]{0,99}$/.test(id) ? id : createHash('sha256').update(id).digest('hex').slice(0, 32);
  return join(dataFolder(), `${name}.json`);
}

function modified(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    // Opening it will name the fault.
    return 0;
  }
}

export interface SavedFile {
  readonly path: string;
  readonly savedAt: Date;
}

/** The saved files, last played first. */
export function savedFiles(): SavedFile[] {
  const folder = dataFolder();
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => ({ path: join(folder, name), time: modified(join(folder, name)) }))
      .sort((a, b) => b.time - a.time)
      .map(({ path, time }) => ({ path, savedAt: new Date(time) }));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Failure(`cannot read the data folder ${printable(folder)}: ${causeOf(error)}`);
  }
}
