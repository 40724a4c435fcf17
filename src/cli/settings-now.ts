import { settingsFile } from '../node/store/settings.ts';
import { printError } from './stdio.ts';

let read: ReturnType<typeof settingsFile.read> | undefined;

/** Read once, so that a damaged file is named once. */
export function settingsNow(): ReturnType<typeof settingsFile.read> {
  if (read) return read;
  read = settingsFile.read();
  if (read.complaint) printError(`dominoes: ${read.complaint}`);
  return read;
}
