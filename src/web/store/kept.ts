import * as z from 'zod/mini';
import { houseRulesShape } from '../../client/menu/house-rules.ts';
import { EMPTY_BOOK, padBookShape } from '../../client/pad/book.ts';
import type { Kept } from '../../coach/coach-parts.ts';
import { dailyLogShape } from '../../coach/daily/daily-log.ts';
import { NO_PUZZLES, puzzleRecordShape } from '../../coach/puzzles/puzzle-record.ts';
import { causeOf } from '../../core/util/errors.ts';
import { database, type Writing, write } from './database.ts';
import { m } from './messages.en.ts';

const settingsShape = () =>
  z.looseObject({
    rules: z.array(houseRulesShape()),
    /** By game: what was last chosen in its set-up. */
    setups: z.record(z.string(), z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
    /** Of those who last passed the phone round. */
    names: z.array(z.string()),
  });

export const keptShapes = () => ({
  settings: settingsShape(),
  puzzles: puzzleRecordShape(),
  daily: dailyLogShape(),
  pad: padBookShape(),
});

export type KeptValues = {
  readonly [N in keyof ReturnType<typeof keptShapes>]: z.infer<ReturnType<typeof keptShapes>[N]>;
};

export type KeptName = keyof KeptValues;

const EMPTY: KeptValues = {
  settings: { rules: [], setups: {}, names: [] },
  puzzles: NO_PUZZLES,
  daily: { days: {} },
  pad: EMPTY_BOOK,
};

function reading<N extends KeptName>(name: N, stored: unknown): ReturnType<Kept<KeptValues[N]>['read']> {
  const { data } = keptShapes()[name].safeParse(stored ?? EMPTY[name]);
  return data ? { values: data as KeptValues[N] } : { values: EMPTY[name], complaint: m.damaged };
}

export const isDamaged = (name: string, stored: unknown): boolean =>
  Object.hasOwn(EMPTY, name) && reading(name as KeptName, stored).complaint !== undefined;

/** Changes what is stored at that moment, since another tab may have changed it too. */
export async function changeKept<N extends KeptName>(
  writing: Writing,
  name: N,
  change: (values: KeptValues[N]) => KeptValues[N],
): Promise<KeptValues[N]> {
  const store = writing.objectStore('kept');
  const stored = await store.get(name);
  const { values, complaint } = reading(name, stored);
  const changed = change(values);
  if (complaint) await store.put(stored, `${name}.damaged-${Date.now()}`);
  await store.put(changed, name);
  return changed;
}

export async function openKept<N extends KeptName>(name: N): Promise<Kept<KeptValues[N]>> {
  let latest = reading(name, await (await database()).get('kept', name));
  return {
    read: () => latest,
    update: (change) =>
      write((writing) => changeKept(writing, name, change)).then((values) => {
        latest = { values };
        return null;
      }, causeOf),
  };
}
