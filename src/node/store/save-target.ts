import { existsSync, statSync } from 'node:fs';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { parseJson } from '../../records/parse-json.ts';
import { readRecord } from '../../records/read-record.ts';
import { m } from './messages.en.ts';
import { readText } from './record-file.ts';

/** `--save` may replace a record, or an empty file, and nothing else. */
export function checkSaveTarget(path: string): void {
  if (!existsSync(path)) return;
  const stats = statSync(path);
  if (stats.isFile() && stats.size === 0) return;
  try {
    readRecord(parseJson(readText(path)), new Map());
  } catch (error) {
    throw new Failure(m.willNotOverwrite({ path: printable(path), cause: causeOf(error) }));
  }
}
