import * as z from 'zod/mini';
import type { Message } from '../core/language/message.ts';
import { Failure } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { m } from './messages.en.ts';
import { FORMAT } from './record.ts';

// Zod can only hand back a string, so each check is given the code of the message that says what was expected.
const text = z.string(m.text.code);
const count = z.int(m.wholeNumber.code).check(z.gte(0, m.notNegative.code));
const figure = z.union([z.number(), z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number))], m.number.code);
const listOf = <T extends z.ZodMiniType>(item: T) => z.array(item, m.list.code);

/** A list that may be huge is checked only up to its first fault. */
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');
const isShortList = (value: unknown): boolean => !Array.isArray(value) || value.length <= 100;
const shortListOf = <T extends z.ZodMiniType>(item: T) => z.pipe(z.custom(isShortList, m.shortList.code), listOf(item));

const SeatShape = z.object(
  { name: z.nullish(text), player: z.nullish(text), guest: z.optional(z.unknown()) },
  m.object.code,
);

const RecordShape = z.object({
  format: z.nullish(z.unknown()),
  id: z.nullish(z.union([text, z.number()], m.text.code)),
  startedAt: z.nullish(text),
  game: z.string(m.gameName.code),
  options: z.nullish(z.record(text, z.unknown(), m.object.code)),
  seed: z.nullish(z.union([text, z.number()], m.textOrNumber.code)),
  seats: z.nullish(shortListOf(SeatShape)),
  undos: z.nullish(count),
  hints: z.nullish(count),
  reseated: z.nullish(z.boolean(m.trueOrFalse.code)),
  // Before this key was ours, a file could hold anything under it.
  peeked: z.optional(z.unknown()),
  shuffles: z.nullish(
    z.custom<string[][]>((value) => Array.isArray(value) && value.every(isTextList), m.listOfShuffles.code),
  ),
  moves: z.nullish(z.custom<string[]>(isTextList, m.listOfMoves.code)),
  result: z.nullish(z.object({ scores: shortListOf(figure), winners: shortListOf(figure) }, m.object.code)),
});

export type RawRecord = z.infer<typeof RecordShape>;

export const RECORD_KEYS = Object.keys(RecordShape.shape);
export const SEAT_KEYS = Object.keys(SeatShape.shape);

/** A later format may have any shape, so this comes before every other check. */
function checkFormat(format: unknown): void {
  const number = typeof format === 'number' || typeof format === 'string' ? Number(format) : Number.NaN;
  if (number === FORMAT) return;
  if (number > FORMAT) throw new Failure(m.laterFormat({ format: number, ours: FORMAT }));
  throw new Failure(m.wrongFormat({ ours: FORMAT, typed: quoted(format) }));
}

/** Checks the types in parsed JSON. */
export function checkShape(json: unknown): RawRecord {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new Failure(m.notARecord);
  }
  checkFormat((json as { format?: unknown }).format ?? FORMAT);
  if (!('game' in json)) throw new Failure(m.noGame);

  const parsed = RecordShape.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const path = issue.path.map((part) => (typeof part === 'number' ? part + 1 : quoted(part)));
    const expected = Object.values(m).find((each): each is Message => 'code' in each && each.code === issue.message);
    throw new Failure(m.wrongType({ path, expected: expected ?? issue.message }));
  }
  return parsed.data;
}
