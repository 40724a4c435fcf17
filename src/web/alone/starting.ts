import { readNames } from '../../client/pad/setup.ts';
import { type Preferences, SPEEDS } from '../../client/play/preferences.ts';
import type { Draft } from '../../client/words/fields.ts';
import type { Match } from '../../core/match/match.ts';
import { asName } from '../../core/match/player-names.ts';
import { browserPreferences } from '../preferences.ts';
import { open, queryNow } from '../routes.ts';
import { addMatch } from '../store/matches.ts';

/** Asks the browser not to clear the store when it is short of room. Nothing waits for its answer. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** The address of a stored match. What a link says of how to show it goes along, so that it outlasts a reload. */
export function addressOf(key: string): string {
  const query = new URLSearchParams([...queryNow()].filter(([name]) => ['speed', 'marks', 'coach'].includes(name)));
  return String(query) ? `${key}?${query}` : key;
}

/** Stores a new match, and goes to it. */
export async function begin(match: Match, go = open): Promise<void> {
  askToPersist();
  go('saved', addressOf(await addMatch(match)));
}

/** The browser's own, under whatever the link says. */
export function preferencesNow(): Preferences {
  const [usual, query] = [browserPreferences(), queryNow()];
  const isOn = (key: string, otherwise: boolean): boolean => (query.has(key) ? query.get(key) !== 'false' : otherwise);
  return {
    ...usual,
    speed: SPEEDS.find((each) => each === query.get('speed')) ?? usual.speed,
    marks: isOn('marks', usual.marks),
    coach: isOn('coach', false),
  };
}

/** Names are asked for only where people share the phone. A lone player is "You". */
export const namesFor = ({ humans = 1 }: Draft, typed: readonly string[]): (string | undefined)[] =>
  Number(humans) > 1 ? readNames(typed, Number(humans)).map((name) => asName(name) ?? undefined) : [];
