import { accessSync, constants, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

function allows(path, mode) {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** The first of these is the same engine with no windows round it, and so the quickest. */
export const CHROMIUM = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => allows(path, constants.X_OK));

/** A copy of the built program, whose threads run `hasty-tasks.ts`. */
export const HASTY_FOLDER = resolve('node_modules/.cache/hasty-program');

function hasRoom(folder) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 30;
}

/** Each move is flushed to the disk, so a folder in memory is quicker. A container's may be too small. */
export const TEMPORARY = allows('/dev/shm', constants.W_OK) && hasRoom('/dev/shm') ? '/dev/shm' : tmpdir();
