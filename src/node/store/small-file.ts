import { existsSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type * as z from 'zod/mini';
import type { Message } from '../../core/language/message.ts';
import { attempt, causeOf, Failure, quietly } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { dataFolder, makeDataFolder } from './data-folder.ts';
import { m } from './messages.en.ts';
import { readText } from './record-file.ts';
import { replaceFile } from './replace-file.ts';

let tellSetAside: ((notice: Message) => void) | undefined;

/** Whichever screen is saving at the time, a file that is set aside must reach the user. */
export function onSetAside(tell: (notice: Message) => void): void {
  tellSetAside = tell;
}

/** An earlier damaged copy may be the one that is worth mending, so none is replaced. */
function setAside(path: string): void {
  let kept = `${path}.damaged`;
  for (let copy = 2; existsSync(kept); copy++) kept = `${path}.damaged-${copy}`;
  renameSync(path, kept);
  tellSetAside?.(m.damagedKept({ path: printable(path), kept: basename(kept) }));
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
  read(): { readonly values: T; readonly complaint?: Message } {
    const { path, empty } = this;
    if (!existsSync(path)) return { values: empty };
    const values = attempt(() => this.parse(readText(path)));
    return values instanceof Failure
      ? { values: empty, complaint: m.ignoringDamaged({ path: printable(path), cause: values.reason }) }
      : { values };
  }

  /** Changes what the file holds at that moment, since another sitting may have changed it too. Null, or why it could not. */
  update(change: (values: T) => T): Promise<Message | null> {
    const update = this.lastUpdate.then(() => this.write(change));
    this.lastUpdate = update;
    return update;
  }

  private async write(change: (values: T) => T): Promise<Message | null> {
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
      return m.couldNotSave({ faults: [{ path, cause: causeOf(error) }] });
    }
  }

  private parse(text: string): T {
    const json: unknown = quietly(() => JSON.parse(text));
    if (json === undefined) throw new Failure(m.notJson);
    const { data, error } = this.shape().safeParse(json);
    if (data) return data;
    const [key] = error?.issues[0].path ?? [];
    throw new Failure(key === undefined ? m.notAnObject : m.wrongValue({ key: quoted(key) }));
  }
}
