import type { Seat } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import { m } from './table.en.ts';

/** A pair is "Us" or "Them" to one of the players, and its names to an onlooker. */
export function sideName(side: readonly Seat[], viewer: Seat | null, names: Names): string {
  if (side.length === 1 || viewer === null) return names.t(m.side({ people: names.people(side) }));
  return names.t(side.includes(viewer) ? m.us : m.them);
}
