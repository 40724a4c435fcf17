import { KEYS_OF_THE_SCREEN } from '../../client/menu/deal-link.ts';
import { readNames } from '../../client/pad/setup.ts';
import type { Draft } from '../../client/words/fields.ts';
import type { Match } from '../../core/match/match.ts';
import { asName } from '../../core/match/player-names.ts';
import { open, queryNow } from '../routes.ts';
import { addMatch } from '../store/matches.ts';

/** Asks the browser not to clear the store when it is short of room. Nothing waits for its answer. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** The address of a stored match. What a link says of how to show it goes along, so that it outlasts a reload. */
function addressOf(key: string): string {
  const query = new URLSearchParams(
    [...queryNow()].filter(([name]) => name !== 'lang' && KEYS_OF_THE_SCREEN.includes(name)),
  );
  return String(query) ? `${key}?${query}` : key;
}

/** Stores a new match, and goes to it, unless the player has gone elsewhere meanwhile. */
export async function begin(match: Match, go = open): Promise<void> {
  const { hash } = location;
  askToPersist();
  const key = await addMatch(match);
  if (location.hash === hash) go('saved', addressOf(key));
}

/** Names are asked for only where people share the phone. A lone player is "You". */
export const namesFor = ({ humans = 1 }: Draft, typed: readonly string[]): (string | undefined)[] =>
  Number(humans) > 1 ? readNames(typed, Number(humans)).map((name) => asName(name) ?? undefined) : [];
