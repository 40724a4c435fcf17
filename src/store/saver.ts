import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Match } from '../match/match.ts';
import { recordOf } from '../match/record.ts';
import { causeOf } from '../util/errors.ts';
import { jsonText, printable } from '../util/text.ts';
import { freshId, pathForId } from './data-folder.ts';

/** Keeps a match on disk: in the data folder, and in the player's own file if they named one. */
export class Saver {
  readonly id: string;
  /** The player's own file, unless that is the one in the data folder. */
  readonly file: string | undefined;
  private readonly home: string;
  private readonly paths: readonly string[];
  private failed = new Map<string, string>();

  constructor(
    private readonly match: Match,
    file?: string,
  ) {
    const now = new Date();
    match.notes.id ||= freshId(now);
    match.notes.startedAt ??= now.toISOString();
    this.id = match.notes.id;
    this.home = pathForId(this.id);
    this.file = file !== undefined && resolve(file) !== this.home ? file : undefined;
    this.paths = this.file === undefined ? [this.home] : [this.file, this.home];
  }

  /** Never throws: a game goes on when the disk is full, and `trouble` says so. */
  save(): void {
    this.failed = new Map();
    let text: string | undefined;
    for (const path of this.paths) {
      try {
        if (path === this.home) mkdirSync(dirname(path), { recursive: true });
        text ??= `${jsonText(recordOf(this.match), 2)}\n`;
        writeFileAtomic.sync(path, text);
      } catch (error) {
        this.failed.set(path, causeOf(error));
      }
    }
  }

  /** What went wrong in the last save, if anything. */
  get trouble(): string | null {
    const complaints = [...this.failed].map(([path, cause]) => `Could not save (${cause}): ${path}`);
    return complaints.length > 0 ? printable(complaints.join('; ')) : null;
  }

  /** What to give `resume` for the last save: the file or the id. Null if it was saved nowhere. */
  get handle(): string | null {
    const saved = this.paths.find((path) => !this.failed.has(path));
    if (saved === undefined) return null;
    return saved === this.home ? this.id : saved;
  }
}
