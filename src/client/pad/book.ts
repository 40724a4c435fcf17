// What the score pad stores: only what was entered. Totals, winners and openers are worked out again at each reading.
import * as z from 'zod/mini';
import type { Entry } from '../../games/shared/pad.ts';

const count = () => z.int().check(z.nonnegative());

const entry = () =>
  z.looseObject({
    kind: z.enum(['round', 'play']),
    side: z.optional(count()),
    points: z.optional(count()),
    bonus: z.optional(z.string()),
    pips: z.optional(count()),
    isBlocked: z.optional(z.boolean()),
    own: z.optional(count()),
    hands: z.optional(z.array(count())),
    bid: z.optional(count()),
    isMade: z.optional(z.boolean()),
    taken: z.optional(count()),
  });

/** A game and its options, as they are stored. */
export interface Setup {
  readonly game: string;
  readonly options: Readonly<Record<string, string | number | boolean | undefined>>;
}

/** Its options are all there, so that a change of the defaults changes no score. */
export interface PadMatch extends Setup {
  /** When it was begun, in milliseconds since 1970. No two in a book have the same, so it is also its id. */
  readonly startedAt: number;
  /** By seat. Empty for someone who gave none. */
  readonly names: readonly string[];
  /** The seat that opened the first round, counted from 0, if the pad was told. */
  readonly first?: number;
  readonly entries: readonly Entry[];
}

export interface PadBook {
  /** Oldest first. */
  readonly matches: readonly PadMatch[];
}

export const EMPTY_BOOK: PadBook = { matches: [] };

/** Keys that a later version adds are kept. So is a match of a game, or with options, that this one does not know. */
export const padBookShape = (): z.ZodMiniType<PadBook> =>
  z.looseObject({
    matches: z.array(
      z.looseObject({
        startedAt: count(),
        game: z.string(),
        options: z.record(z.string(), z.optional(z.union([z.string(), z.number(), z.boolean()]))),
        names: z.array(z.string()),
        first: z.optional(count()),
        entries: z.array(entry()),
      }),
    ),
  });
