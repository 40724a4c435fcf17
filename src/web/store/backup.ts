import * as z from 'zod/mini';
import type { Message } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { attempt, Failure, quietly } from '../../core/util/errors.ts';
import { quoted } from '../../core/util/text.ts';
import { freshId, holdsAllOf, matchIn } from '../../records/copies.ts';
import { checkFileSize, checkSize, decode, opening } from '../../records/file-text.ts';
import { readRecordText } from '../../records/read-text.ts';
import { database, type Writing, write } from './database.ts';
import { changeKept, isDamaged, type KeptName, type KeptValues, keptShapes } from './kept.ts';
import { isOnlyDealt, putMatch } from './matches.ts';
import { MERGE } from './merge.ts';
import { m } from './messages.en.ts';

const BACKUP_FORMAT = 1;

/** All that is stored but the reviews, as one file. A damaged value goes under another name, so that the rest can be read back. */
export async function backupText(): Promise<string> {
  const reading = (await database()).transaction(['records', 'summaries', 'kept']);
  const kept = reading.objectStore('kept');
  const [summaries, records, names, values] = await Promise.all([
    reading.objectStore('summaries').getAll(),
    reading.objectStore('records').getAll(),
    kept.getAllKeys(),
    kept.getAll(),
  ]);
  return JSON.stringify({
    dominoesBackup: BACKUP_FORMAT,
    // A record's indentation is a third of its size.
    matches: summaries.flatMap((saved, index) =>
      isOnlyDealt(saved) ? [] : { savedAt: saved.savedAt, record: records[index].replace(/\n */g, '') },
    ),
    ...Object.fromEntries(
      names.map((name, index) => [isDamaged(name, values[index]) ? `${name}.damaged` : name, values[index]]),
    ),
  });
}

interface Contents {
  readonly matches: readonly { readonly match: Match; readonly savedAt?: number }[];
  readonly kept: Partial<KeptValues>;
  readonly doubts: readonly Message[];
}

function readBackup(text: string): Contents {
  const json = quietly(() => JSON.parse(text));
  if (!json) throw new Failure(m.cutBackup);
  if (json.dominoesBackup > BACKUP_FORMAT) throw new Failure(m.newerBackup);
  const matches = z.array(z.object({ savedAt: z.number().check(z.gte(0), z.lte(8e15)), record: z.string() }));
  const { data, error } = z.extend(z.partial(z.object(keptShapes())), { matches }).safeParse(json);
  if (!data) throw new Failure(m.wrongBackup({ key: quoted(error.issues[0].path.join('.')) }));
  const { matches: records, ...kept } = data;
  return {
    ...{ kept, doubts: [] },
    matches: records.map(({ savedAt, record }, index) => {
      const opened = attempt(() => readRecordText(record));
      if (opened instanceof Failure) throw new Failure(m.wrongMatch({ number: index + 1, cause: opened.reason }));
      return { savedAt, match: opened.match };
    }),
  };
}

function contentsOf(bytes: Uint8Array): Contents {
  const text = decode(bytes);
  if (/"dominoesBackup"\s*:/.test(text)) return readBackup(text);
  checkSize(bytes);
  const { match, doubts } = readRecordText(text);
  return { matches: [{ match }], kept: {}, doubts };
}

/** A copy from before an undo has more moves, and must not make the match count as unassisted again. */
function keepMarks(notes: Match['notes'], old: Match['notes']): void {
  for (const count of ['undos', 'hints'] as const)
    notes[count] = Math.max(notes[count] ?? 0, old[count] ?? 0) || undefined;
  for (const mark of ['peeked', 'reseated'] as const) notes[mark] ||= old[mark];
}

/** Its own id where that is free, as a daily deal needs. A copy with other moves is kept beside the first. */
async function keyFor(writing: Writing, match: Match, copies: string[]): Promise<{ key: string; isNews: boolean }> {
  const records = writing.objectStore('records');
  for (const key of copies) {
    const copy = matchIn((await records.get(key)) ?? '');
    if (!copy) continue;
    if (holdsAllOf(copy, match) && (copy.over || !match.over)) return { key, isNews: false };
    if (!holdsAllOf(match, copy)) continue;
    keepMarks(match.notes, copy.notes);
    return { key, isNews: true };
  }
  const { id = '' } = match.notes;
  const key = /^[\w-]{1,100}$/.test(id) && !(await records.getKey(id)) ? id : freshId(new Date());
  copies.push(key);
  return { key, isNews: true };
}

export interface Taken {
  /** The key of each match in the file. */
  readonly keys: readonly string[];
  /** How many of them were not here, or had got further. */
  readonly news: number;
  readonly doubts: readonly Message[];
}

/** Takes in a record or a backup: all of it, or if anything is wrong with it, none. */
export async function takeFile(file: File): Promise<Taken> {
  opening(file.name, () => checkFileSize(file.size));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { matches, kept, doubts } = opening(file.name, () => contentsOf(bytes));
  return write(async (writing) => {
    const copies = new Map<string, string[]>();
    function copiesOf(id: string | undefined, seed: string): string[] {
      const name = JSON.stringify([id, seed]);
      return copies.get(name) ?? (copies.set(name, []).get(name) as string[]);
    }
    for (const { path, summary } of await writing.objectStore('summaries').getAll())
      copiesOf(summary.id, summary.seed).push(path);
    const taken = { keys: [] as string[], news: 0, doubts };
    for (const { match, savedAt } of matches) {
      const { key, isNews } = await keyFor(writing, match, copiesOf(match.notes.id, match.seed));
      if (isNews) await putMatch(writing, key, match, undefined, savedAt);
      taken.keys.push(key);
      taken.news += Number(isNews);
    }
    async function merge<N extends KeptName>(name: N): Promise<void> {
      const read = kept[name] as KeptValues[N] | undefined;
      if (read) await changeKept(writing, name, (own) => MERGE[name](own, read));
    }
    for (const name of Object.keys(MERGE) as KeptName[]) await merge(name);
    return taken;
  });
}
