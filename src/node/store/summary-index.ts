import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type SavedFile, type Summary, summaryOf } from '../../coach/summary.ts';
import { quietly } from '../../core/util/errors.ts';
import { dataFolder } from './data-folder.ts';
import { loadMatch } from './record-file.ts';
import { OWNER_ONLY } from './replace-file.ts';

/** Raise this whenever a summary would come out differently, and every index is made afresh. */
const EDITION = 3;
const WRITE_EVERY_MS = 1000;

const checksum = (body: string): string => createHash('sha1').update(`${EDITION} ${body}`).digest('hex');

function readIndex(path: string): Map<string, Summary> {
  const [sum, body] = readFileSync(path, 'utf8').split('\n');
  return new Map(sum === checksum(body) ? JSON.parse(body) : []);
}

/** Remembers each file's summary until the file changes. It is only a short cut: missing or damaged, it is rebuilt. */
export class SummaryIndex {
  private readonly path = join(dataFolder(), 'index.cache');
  private readonly byStamp = quietly(() => readIndex(this.path)) ?? new Map<string, Summary>();
  private changed = false;
  private writtenAt = performance.now();

  constructor(private readonly files: readonly SavedFile[]) {}

  /** Throws if the file is damaged. */
  summaryOf({ path, stamp }: SavedFile): Summary {
    const known = this.byStamp.get(stamp);
    if (known) return known;
    const summary = summaryOf(loadMatch(path));
    this.byStamp.set(stamp, summary);
    this.changed = true;
    // A first reading that is interrupted does not have to start again.
    if (performance.now() - this.writtenAt > WRITE_EVERY_MS) this.write();
    return summary;
  }

  write(): void {
    if (!this.changed) return;
    const present = this.files.filter(({ stamp }) => this.byStamp.has(stamp));
    const body = JSON.stringify(present.map(({ stamp }) => [stamp, this.byStamp.get(stamp)]));
    // The checksum catches a write that is cut short, so a plain one will do.
    quietly(() => writeFileSync(this.path, `${checksum(body)}\n${body}\n`, { mode: OWNER_ONLY.file }));
    this.changed = false;
    this.writtenAt = performance.now();
  }
}
