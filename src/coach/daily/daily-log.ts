import * as z from 'zod/mini';

const result = () =>
  z.object({
    verdict: z.enum(['won', 'drew', 'lost']),
    score: z.number(),
    rival: z.number(),
    rounds: z.array(z.number()),
  });
export const dailyLogShape = () =>
  z.looseObject({ days: z.record(z.string(), z.looseObject({ own: z.optional(result()), hard: result() })) });

/** By the id of a day's first try: how that went, and how `hard` did then, which a better bot must not rewrite. */
export type DailyLog = z.infer<ReturnType<typeof dailyLogShape>>;
