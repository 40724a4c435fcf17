import { existsSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type * as z from 'zod/mini';
import { attempt, causeOf, Failure, quietly } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { dataFolder, makeDataFolder } from './data-folder.ts';
import { readText } from './record-file.ts';
import { replaceFile } from './replace-file.ts';

let tellSetAside: ((notice: string) => void) | undefined;

/** Whichever screen is saving at the time, a file that is set aside must reach the user. */
export function onSetAside(tell: (notice: string) => void): void {
  tellSetAside = tell;
}

/** An earlier damaged copy may be the one that is worth mending, so none is replaced. */
function setAside(path: string): void {
  let kept = `${path}.damaged`;
  for (let copy = 2; existsSync(kept); copy++) kept = `${path}.damaged-${copy}`;
  renameSync(path, kept);
  tellSetAside?.(printable(`${path} was damaged, so a new one was begun. The old one is kept as ${basename(kept)}.`));
}

/** A few remembered values, as JSON in the data folder. It has no `.json`, which is for matches. */
export class SmallFile<T extends object> {
  private lastUpdate: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    /** Made only if there is a file, since the first table waits for this. */
    private readonly shape: () => z.ZodMiniType<T>,
    private readonly empty: T,
  ) {}

  private get path(): string {
    return join(dataFolder(), this.name);
  }

  /** A damaged file counts as empty, and `complaint` names it. */
  read(): { readonly values: T; readonly complaint?: string } {
    const { path, empty } = this;
    if (!existsSync(path)) return { values: empty };
    const values = attempt(() => this.parse(readText(path)));
    return typeof values === 'string'
      ? { values: empty, complaint: `ignoring ${printable(path)}, which is damaged: ${values}` }
      : { values };
  }

  /** Changes what the file holds at that moment, since another sitting may have changed it too. Null, or why it could not. */
  update(change: (values: T) => T): Promise<string | null> {
    const update = this.lastUpdate.then(() => this.write(change));
    this.lastUpdate = update;
    return update;
  }

  private async write(change: (values: T) => T): Promise<string | null> {
    const { path } = this;
    const compose = (): string => {
      const { values, complaint } = this.read();
      if (complaint) setAside(path);
      return `${JSON.stringify(change(values), null, 2)}\n`;
    };
    try {
      makeDataFolder();
      await replaceFile(path, compose);
      return null;
    } catch (error) {
      return printable(`Could not save (${causeOf(error)}): ${path}`);
    }
  }

  private parse(text: string): T {
    const json: unknown = quietly(() => JSON.parse(text));
    if (json === undefined) throw new Failure('it is not valid JSON');
    const { data, error } = this.shape().safeParse(json);
    if (data) return data;
    const [key] = error?.issues[0].path ?? [];
    throw new Failure(key === undefined ? 'it is not a JSON object' : `${quoted(key)} has a value that it cannot have`);
  }
}
