import { readFile, stat } from 'node:fs/promises';
import type { Match } from '../../core/match/match.ts';
import { Failure, quietly } from '../../core/util/errors.ts';
import { holdsAllOf, matchIn } from '../../records/copies.ts';
import { checkSize } from '../../records/file-text.ts';
import { type Comment, outlineOf } from '../../records/outline.ts';
import { readRecordText } from '../../records/read-text.ts';
import { recordText } from '../../records/record-text.ts';
import { m } from './messages.en.ts';
import { readText } from './record-file.ts';
import { replaceFile } from './replace-file.ts';

/** The file holds moves that this match does not, and so was left as it is. */
export class Conflict extends Failure {}

/** One file that a match is saved in, again and again. It never replaces moves that the match has not seen. */
export class SaveFile {
  private written: string | null = null;
  private comments: readonly Comment[] = [];

  constructor(
    readonly path: string,
    /** Makes safe whatever else the file held before our first save, or throws. */
    private readonly keepAside: (old: Match | undefined) => void,
  ) {}

  async save(match: Match): Promise<void> {
    this.written = await replaceFile(this.path, async () => {
      if (await this.hasChanged()) this.mergeChanges(match);
      const text = recordText(match, this.comments);
      checkSize(Buffer.from(text));
      return text;
    });
  }

  /** Whether the file holds anything but our last save. */
  private async hasChanged(): Promise<boolean> {
    const size = await stat(this.path).then(
      ({ size }) => size,
      () => 0,
    );
    if (size === 0 || size !== Buffer.byteLength(this.written ?? '')) return size > 0;
    return (await readFile(this.path, 'utf8').catch(() => '')) !== this.written;
  }

  /** Whether the file was only annotated since our last save, as it may have been before an undo. */
  private hasOurMoves(old: Match | undefined): boolean {
    const ours = this.written === null ? undefined : matchIn(this.written);
    return ours !== undefined && holdsAllOf(ours, old);
  }

  /** Takes over what was added to the file, keeps another match's moves aside, or throws a `Conflict`. */
  private mergeChanges(match: Match): void {
    const text = quietly(() => readText(this.path));

    const old = text === undefined ? undefined : matchIn(text);
    if (old?.notes.peeked && old.notes.id === match.notes.id) match.notes.peeked = true;
    if (text && (holdsAllOf(match, old) || this.hasOurMoves(old))) {
      this.comments = outlineOf(text).comments;
      if (this.written !== null) match.notes.extras = readRecordText(text).match.notes.extras;
    } else if (this.written === null) this.keepAside(old);
    else throw new Conflict(m.changedByAnother);
  }
}
