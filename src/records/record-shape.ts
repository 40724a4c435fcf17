import * as z from 'zod/mini';
import { Failure } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { NOT_A_RECORD } from './parse-json.ts';
import { FORMAT } from './record.ts';

const text = z.string('text');
const count = z.int('a whole number').check(z.gte(0, 'zero or more'));
const figure = z.union([z.number(), z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number))], 'a number');
const listOf = <T extends z.ZodMiniType>(item: T) => z.array(item, 'a list');

/** A list that may be huge is checked only up to its first fault. */
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');
const isShortList = (value: unknown): boolean => !Array.isArray(value) || value.length <= 100;
const shortListOf = <T extends z.ZodMiniType>(item: T) => z.pipe(z.custom(isShortList, 'a short list'), listOf(item));

const SeatShape = z.object(
  { name: z.nullish(text), player: z.nullish(text), guest: z.optional(z.unknown()) },
  'an object',
);

const RecordShape = z.object({
  format: z.nullish(z.unknown()),
  id: z.nullish(z.union([text, z.number()], 'text')),
  startedAt: z.nullish(text),
  game: z.string('the name of a game'),
  options: z.nullish(z.record(text, z.unknown(), 'an object')),
  seed: z.nullish(z.union([text, z.number()], 'text or a number')),
  seats: z.nullish(shortListOf(SeatShape)),
  undos: z.nullish(count),
  hints: z.nullish(count),
  reseated: z.nullish(z.boolean('true or false')),
  // Before this key was ours, a file could hold anything under it.
  peeked: z.optional(z.unknown()),
  shuffles: z.nullish(
    z.custom<string[][]>(
      (value) => Array.isArray(value) && value.every(isTextList),
      'a list of lists of tile names, as in [["6-2", "5-5"]]',
    ),
  ),
  moves: z.nullish(z.custom<string[]>(isTextList, 'a list of moves, each in quotes')),
  result: z.nullish(z.object({ scores: shortListOf(figure), winners: shortListOf(figure) }, 'an object')),
});

export type RawRecord = z.infer<typeof RecordShape>;

export const RECORD_KEYS = Object.keys(RecordShape.shape);
export const SEAT_KEYS = Object.keys(SeatShape.shape);

/** A later format may have any shape, so this comes before every other check. */
function checkFormat(format: unknown): void {
  const number = typeof format === 'number' || typeof format === 'string' ? Number(format) : Number.NaN;
  if (number === FORMAT) return;
  if (number > FORMAT) {
    throw new Failure(
      `it is in format ${number}, and this version reads format ${FORMAT}; upgrade dominoes to open it`,
    );
  }
  throw new Failure(`"format" must be ${FORMAT}, not ${quoted(format)}`);
}

/** Checks the types in parsed JSON. */
export function checkShape(json: unknown): RawRecord {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new Failure(NOT_A_RECORD);
  }
  checkFormat((json as { format?: unknown }).format ?? FORMAT);
  if (!('game' in json)) throw new Failure('it is not a match record: it names no "game"');

  const parsed = RecordShape.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const path = issue?.path.map((part) => (typeof part === 'number' ? `entry ${part + 1}` : quoted(part)));
    throw new Failure(`${path?.reverse().join(' of ')} must be ${issue?.message}`);
  }
  return parsed.data;
}
