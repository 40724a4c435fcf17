import { settingsFile } from '../node/store/settings.ts';
import { complain } from './stdio.ts';

let read: ReturnType<typeof settingsFile.read> | undefined;

/** The settings are read once, so that a damaged file is named once. */
export function settingsNow(): ReturnType<typeof settingsFile.read> {
  if (read) return read;
  read = settingsFile.read();
  if (read.complaint) complain(read.complaint);
  return read;
}
