import { constants, copyFileSync, linkSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { causeOf, errorCode, Failure, quietly } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { freshId, holdsAllOf, identify } from '../../records/copies.ts';
import { dataFolder, makeDataFolder, pathBeside, pathForId } from './data-folder.ts';
import { m } from './messages.en.ts';
import { loadMatch } from './record-file.ts';
import { clearDrafts, OWNER_ONLY } from './replace-file.ts';
import { Conflict, SaveFile } from './save-file.ts';

const realPath = (path: string): string => quietly(() => realpathSync(path)) ?? resolve(path);

const isSavedMatch = (path: string): boolean =>
  path.endsWith('.json') && dirname(realPath(path)) === realPath(dataFolder());

/** Keeps a match on disk: in the data folder, and in the player's own file if they named one. */
export class Saver {
  readonly id: string;
  /** What was done so as to lose nothing, for the player to be told. */
  readonly notices: Message[] = [];
  private home: SaveFile;
  private own: SaveFile | null;
  private failed = new Map<SaveFile, Message>();
  private hasSaved = false;
  private readonly keptAside = new Map<string, string>();

  constructor(
    readonly match: Match,
    file?: string,
  ) {
    this.id = identify(match);
    const inFolder = file !== undefined && isSavedMatch(file);
    this.home = this.inDataFolder(inFolder ? resolve(file) : pathForId(this.id));
    this.own = file === undefined || inFolder ? null : new SaveFile(file, (old) => this.keepReplaced(file, old));
  }

  /** The player's own file, unless that is the one in the data folder. */
  get file(): string | undefined {
    return this.own?.path;
  }

  /** Never throws: a game goes on when the disk is full, and `trouble` says so. */
  async save(): Promise<void> {
    const failed = new Map<SaveFile, Message>();
    const { own } = this;
    if (own) await this.saveOwn(own).catch((error) => failed.set(own, causeOf(error)));
    await this.saveHome().catch((error) => failed.set(this.home, causeOf(error)));
    if (!this.hasSaved) void clearDrafts(dataFolder());
    [this.failed, this.hasSaved] = [failed, true];
  }

  /** What went wrong in the last save, if anything. */
  get trouble(): Message | null {
    const faults = [...this.failed].map(([{ path }, cause]) => ({ path, cause }));
    return faults.length > 0 ? m.couldNotSave({ faults }) : null;
  }

  /** What to give `resume` for the last save: the file or the id. Null if it was saved nowhere. */
  get handle(): string | null {
    const saved = [this.own, this.home].find((file) => file && !this.failed.has(file));
    if (!saved || !this.hasSaved) return null;
    return saved.path === pathForId(this.id) ? this.id : saved.path;
  }

  private async saveOwn(own: SaveFile): Promise<void> {
    try {
      await own.save(this.match);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      this.own = null;
      this.notices.push(m.noLongerSavedThere({ path: printable(own.path) }));
    }
  }

  private async saveHome(): Promise<void> {
    if (!this.hasSaved || this.failed.has(this.home)) makeDataFolder();
    try {
      await this.home.save(this.match);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') makeDataFolder();
      else if (error instanceof Conflict) {
        this.home = this.inDataFolder(pathBeside(this.id));
        this.notices.push(m.bothKept({ path: printable(this.home.path) }));
      } else throw error;
      await this.home.save(this.match);
    }
  }

  /** A link takes no room, and cannot be left half made. */
  private inDataFolder(path: string): SaveFile {
    return new SaveFile(path, (old) => {
      if (this.isKept(path, old)) return;
      const kept = pathBeside(this.id);
      try {
        linkSync(realPath(path), kept);
      } catch (error) {
        throw new Conflict(causeOf(error));
      }
      this.keptAside.set(path, kept);
      this.notices.push(m.furtherCopyKept({ kept: printable(kept) }));
    });
  }

  /** `--save` may replace another match, but not the last copy of it. */
  private keepReplaced(file: string, old: Match | undefined): void {
    if (this.isKept(file, old)) return;
    const kept = join(dataFolder(), 'replaced', `${freshId(new Date())}-${basename(file).slice(-60)}`);
    try {
      mkdirSync(dirname(kept), { recursive: true, mode: OWNER_ONLY.folder });
      copyFileSync(file, kept, constants.COPYFILE_EXCL);
    } catch (error) {
      throw new Failure(m.couldNotKeepAside({ cause: causeOf(error) }));
    }
    this.keptAside.set(file, kept);
    this.notices.push(m.replacedKept({ path: printable(file), kept: printable(kept) }));
  }

  /** Whether another file already holds all of the match that is in `path`. */
  private isKept(path: string, old: Match | undefined): boolean {
    const copies = [this.keptAside.get(path), old?.notes.id && pathForId(old.notes.id)];
    return copies.some(
      (copy) => copy && realPath(copy) !== realPath(path) && quietly(() => holdsAllOf(loadMatch(copy), old)),
    );
  }
}
