import { type Preferences, SPEEDS } from '../client/play/preferences.ts';
import { quietly } from '../core/util/errors.ts';

const KEY = 'dominoes preferences';

const stored = (): Record<string, unknown> => ({ ...quietly(() => JSON.parse(localStorage.getItem(KEY) ?? '')) });

export const preference = (name: string): unknown => stored()[name];

export function remember(changes: object): void {
  quietly(() => localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes })));
}

/** What this browser keeps. Whatever it cannot keep, or cannot read back, is as usual. */
export function browserPreferences(): Preferences {
  const { speed, marks } = stored();
  return {
    speed: SPEEDS.find((each) => each === speed) ?? 'normal',
    marks: marks !== false,
    remember: async (changes) => remember(changes),
  };
}

/** The browser's own, under whatever a link says. */
export function preferencesInLink(query: URLSearchParams): Preferences {
  const usual = browserPreferences();
  const isOn = (key: string, otherwise: boolean): boolean => (query.has(key) ? query.get(key) !== 'false' : otherwise);
  return {
    ...usual,
    speed: SPEEDS.find((each) => each === query.get('speed')) ?? usual.speed,
    marks: isOn('marks', usual.marks),
    coach: isOn('coach', false),
  };
}
