// What the page stores, in IndexedDB. A version that has been released is never changed: add another, with its upgrade.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { SavedMatch } from '../../coach/summary.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { m } from './messages.en.ts';

const STORE_VERSION = 1;

interface Schema extends DBSchema {
  /** Each match as the text of a format 1 record. */
  records: { key: string; value: string };
  /** As much of each as a list needs. Its `path` is the key of both. */
  summaries: { key: string; value: SavedMatch };
  /** Small values by name, each read through its shape. */
  kept: { key: string; value: unknown };
  /** What the reviews of finished matches came to. They can be made again. */
  reviews: { key: string; value: unknown };
}

const STORES = ['records', 'summaries', 'kept', 'reviews'] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let opened: Promise<IDBPDatabase<Schema>> | null = null;

function letGo(): void {
  void opened?.then((open) => open.close()).catch(() => {});
  opened = null;
}

async function open(): Promise<IDBPDatabase<Schema>> {
  try {
    return await openDB<Schema>('dominoes', STORE_VERSION, {
      upgrade: (fresh) => STORES.forEach((name) => void fresh.createObjectStore(name)),
      blocking: letGo,
      terminated: letGo,
    });
  } catch (error) {
    throw new Failure((error as Error).name === 'VersionError' ? m.newer : m.noStorage({ cause: causeOf(error) }));
  }
}

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= open();
  opened.catch(letGo);
  return opened;
}

/** Makes all of a change or none of it, and resolves once it is on the disk. `change` may wait for nothing but the store. */
export async function write<T>(change: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const changing = change(writing);
  changing.catch(() => writing.abort()).catch(() => {});
  try {
    return (await Promise.all([changing, writing.done]))[0];
  } catch (error) {
    const isFull = [error, writing.error].some((each) => (each as Error | null)?.name === 'QuotaExceededError');
    throw isFull ? new Failure(m.full) : error;
  }
}
