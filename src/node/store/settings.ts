import * as z from 'zod/mini';
import { type HouseRules, houseRulesShape, withRules } from '../../client/menu/house-rules.ts';
import { SPEEDS } from '../../client/play/preferences.ts';
import type { Message } from '../../core/language/message.ts';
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
    rules: z.optional(z.array(houseRulesShape())),
  });

export type Settings = z.infer<ReturnType<typeof shape>>;

export const settingsFile = new SmallFile<Settings>('settings', shape, {});

export const savedRules = (): HouseRules[] => settingsFile.read().values.rules ?? [];

/** Null, or why it could not. */
export const saveRules = (name: string, rules: Omit<HouseRules, 'name'> | null): Promise<Message | null> =>
  settingsFile.update((settings) => ({ ...settings, rules: withRules(settings.rules ?? [], name, rules) }));
