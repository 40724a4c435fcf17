// The shapes of all that a page may send. Whether it makes sense is for the seat or the club to say.

import * as z from 'zod/mini';
import { LANGUAGE_IDS } from '../../core/language/languages.ts';
import { LEVELS } from '../../core/match/seats.ts';
import type { Command, CommandSet } from '../../room/feed.ts';
import type { LobbyCommands } from '../../room/lobby-messages.ts';
import type { Hello, Opening, PageCommand } from '../../room/page-messages.ts';
import type { SeatCommands } from '../../room/seat-messages.ts';

const count = z.int().check(z.nonnegative());
const word = z.string().check(z.maxLength(100));
/** As long as a line in line mode. */
const line = z.string().check(z.maxLength(1000));
const endpoint = z.string().check(z.maxLength(2048));
const level = z.enum(LEVELS);
const nothing = z.object({});
const atTable = z.object({ id: count });

/** A command that is left out here, or given other values than its handler takes, does not compile. */
type Shapes<C extends CommandSet> = { readonly [K in keyof C]: z.ZodMiniObject & z.ZodMiniType<Parameters<C[K]>[0]> };

function oneOf<C extends CommandSet>(shapes: Shapes<C>): z.ZodMiniType<Command<C>> {
  const [first, ...rest] = Object.entries({ ...shapes, snapshot: nothing }).map(([kind, values]) =>
    z.extend(values, { kind: z.literal(kind) }),
  );
  return z.discriminatedUnion('kind', [first, ...rest]) as z.ZodMiniType<Command<C>>;
}

const seatCommand = oneOf<SeatCommands>({
  play: z.object({ position: count, move: line }),
  read: z.object({ text: line }),
  advance: z.object({ position: z.nullable(count) }),
  'run-to-end': nothing,
  undo: z.object({ position: count }),
  hint: nothing,
  wait: nothing,
  record: nothing,
  say: z.object({ text: z.string() }),
  arrive: nothing,
  rename: z.object({ name: line }),
  rematch: nothing,
  'toggle-bot': z.object({ seat: count }),
});

const lobbyCommand = oneOf<LobbyCommands>({
  name: z.object({ name: line }),
  open: z.object({
    game: word,
    options: z.catchall(z.object({ players: count }), z.union([z.number(), word, z.boolean()])),
    seats: z.array(z.union([z.enum(['me', 'open']), level, z.object({ member: line })])).check(z.maxLength(16)),
    turnMs: count,
  }),
  language: z.object({ id: z.enum(LANGUAGE_IDS) }),
  'push-key': nothing,
  subscribe: z.object({
    endpoint,
    p256dh: z.string().check(z.regex(/^[\w-]{87}=?$/)),
    auth: z.string().check(z.regex(/^[\w-]{22}(==)?$/)),
    language: z.enum(LANGUAGE_IDS),
  }),
  unsubscribe: z.object({ endpoint }),
  hide: z.object({ isHidden: z.boolean() }),
  rematch: atTable,
  join: atTable,
  stand: atTable,
  start: z.object({ id: count, level }),
  resign: atTable,
  abort: atTable,
  'may-abort': atTable,
  go: z.object({ id: z.nullable(count) }),
  settle: nothing,
  seat: z.object({ command: seatCommand }),
  say: z.object({ text: z.string() }),
  mute: z.object({ name: line, isMuted: z.boolean() }),
  link: nothing,
  tables: nothing,
  members: z.object({ onlyHere: z.optional(z.boolean()) }),
  ratings: z.object({ game: word }),
  history: z.object({ most: z.optional(count.check(z.maximum(1000))) }),
  rivals: nothing,
  record: atTable,
  review: nothing,
});

export const COMMAND: Record<Opening['feed'], z.ZodMiniType<PageCommand>> = { seat: seatCommand, lobby: lobbyCommand };

export const HELLO: z.ZodMiniType<Hello> = z.object({
  kind: z.literal('hello'),
  code: z.string(),
  page: word.check(z.minLength(16)),
  token: z.optional(word.check(z.minLength(32))),
  isReturn: z.optional(z.boolean()),
  seat: z.optional(count),
  table: z.optional(count),
});

/** The command is checked apart, so that a bad one can be refused by its id. */
export const AFTER_HELLO = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), id: count, command: z.unknown() }),
  z.object({ kind: z.literal('beat') }),
]);
