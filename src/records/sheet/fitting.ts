import type { Setup } from '../../core/match/match.ts';
import { Match } from '../../core/match/match.ts';
import { rngFor } from '../../core/match/move-rng.ts';
import type { Observation } from '../../core/match/turn.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Tile } from '../../core/tiles/tile.ts';
import { quietly } from '../../core/util/errors.ts';
import type { ChainMove, ChainView } from '../../games/chain/state.ts';
import { tacticsOf } from '../../games/strategies.ts';
import { evenDeal } from '../../search/sampling/fitting-deal.ts';
import { gatherEvidence } from '../../search/sampling/gather-evidence.ts';

export type ChainMatch = Match<ChainView, ChainMove>;
export type ChainObservation = Observation<ChainView, ChainMove>;

/** What a sheet says of a deal. */
export interface Facts {
  readonly setup: Setup;
  /** By place in the shuffle: the tiles that are known to have lain there. */
  readonly pinned: ReadonlyMap<number, Domino>;
  /** As an onlooker saw them. */
  readonly history: readonly ChainObservation[];
  /** The same onlooker's view after the last of them. Only its numbers of tiles are used. */
  readonly view: ChainView;
}

/** The evidence leaves out only that somebody could still play, and who opens, which many deals meet by chance. */
const MOST_TRIES = 600;

/** The match that a deal makes of the moves, if it bears them out. Knocks after a block are no part of it. */
export function replayed(
  setup: Setup,
  tiles: readonly Tile[],
  history: readonly ChainObservation[],
): ChainMatch | null {
  const match = new Match({ ...setup, shuffles: [tiles] }) as ChainMatch;
  for (const { seat, move } of history) {
    if (match.ending(null))
      return history.slice(match.position).every((later) => later.move.kind === 'knock') ? match : null;
    const listed = match
      .legal()
      .find(({ kind, tile, end }) => kind === move.kind && tile === move.tile && end === move.end);
    if (!listed || match.seatToMove() !== seat) return null;
    match.play(listed);
  }
  return match;
}

/** A deal that fits, with the moves played in it, or null if none does. If it can be, it is one that is `preferred`. */
export function fittingMatch(
  { setup, pinned, history, view }: Facts,
  preferred: (match: ChainMatch) => boolean,
): ChainMatch | null {
  const tactics = tacticsOf(setup.game);
  if (!tactics) throw new TypeError('a game of a chain has tactics');
  const open = gatherEvidence(view, history, tactics);
  const places = open.places.map((place) => {
    const tile = pinned.get(place.index);
    return tile ? { ...place, allows: place.allows.map((allowed, id) => allowed && id === tile.id) } : place;
  });
  const rng = rngFor(0, 0, history.length);
  let fallback: ChainMatch | null = null;

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const deal = quietly(() => evenDeal({ ...open, places }, rng));
    if (!deal) return null;
    const tiles: Domino[] = [];
    for (const [place, tile] of deal.entries()) tiles[places[place].index] = tile;
    const match = replayed(setup, tiles, history);
    if (match && preferred(match)) return match;
    fallback ??= match;
  }
  return fallback;
}
