import { basename } from 'node:path';
import * as z from 'zod/mini';
import { pathForId } from '../../node/store/data-folder.ts';
import { SmallFile } from '../../node/store/small-file.ts';

const code = () => z.string().check(z.regex(/^\w{12,}$/));

const shape = () =>
  z.looseObject({
    /** By seat, counted from 0. */
    codes: z.record(z.string(), code()),
    groupCode: z.optional(code()),
    /** By seat, for those that someone has taken: the hash that stands for their browser, or for ssh, nothing. */
    takenBy: z.optional(z.record(z.string(), z.string())),
    /** By seat: the matches won at this table before this one. */
    wins: z.optional(z.array(z.int())),
    address: z.optional(
      z.object({
        listen: z.optional(z.string()),
        port: z.int(),
        webPort: z.optional(z.int()),
        url: z.optional(z.url()),
      }),
    ),
  });

/** What the guests of a match were sent. */
export type SavedCodes = z.infer<ReturnType<typeof shape>>;

/** It is kept apart from the record, which may be passed round. */
export const invitationsFile = (id: string): SmallFile<SavedCodes> =>
  new SmallFile(`${basename(pathForId(id), '.json')}.codes`, shape, { codes: {} });
