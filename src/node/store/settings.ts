import * as z from 'zod/mini';
import { SPEEDS } from '../../client/play/preferences.ts';
import { SmallFile } from './small-file.ts';

const values = () => z.record(z.string(), z.optional(z.union([z.string(), z.number(), z.boolean()])));

// Keys that a later version adds are kept.
const shape = () =>
  z.looseObject({
    name: z.optional(z.string()),
    /** Any text, since a later version may have more languages. */
    language: z.optional(z.string()),
    speed: z.optional(z.enum(SPEEDS)),
    mouse: z.optional(z.boolean()),
    marks: z.optional(z.boolean()),
    /** Whether forced knocks and draws play themselves. */
    autoKnock: z.optional(z.boolean()),
    /** By game: what was last chosen in the menu. */
    setups: z.optional(z.record(z.string(), values())),
    /** House rules that were saved under a name: a game, and the options that were changed. */
    rules: z.optional(z.array(z.looseObject({ name: z.string(), game: z.string(), options: values() }))),
  });

export type Settings = z.infer<ReturnType<typeof shape>>;

export const settingsFile = new SmallFile<Settings>('settings', shape, {});
