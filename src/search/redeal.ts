import type { Seat } from '../core/game/game.ts';
import type { HandMove, PublicState, Round, RoundView } from '../core/game/rounds.ts';
import type { Match } from '../core/match/match.ts';
import { Shuffles } from '../core/match/shuffles.ts';
import type { Rng } from '../core/tiles/shuffle.ts';
import { shuffleInPlace } from '../core/tiles/shuffle.ts';
import type { Tile } from '../core/tiles/tile.ts';
import { range } from '../core/util/lists.ts';
import type { HandObservation } from './sampling/evidence.ts';
import { evenDeal } from './sampling/fitting-deal.ts';
import { gatherEvidence } from './sampling/gather-evidence.ts';
import type { Tactics } from './tactics.ts';

/** The evidence leaves out only that somebody could still play, which most deals meet by chance. */
const MOST_TRIES = 20_000;

/** Shuffles the tiles at some places among themselves. They are sorted first, so the old order leaves no trace. */
function reshuffled(tiles: readonly Tile[], places: readonly number[], rng: Rng): Tile[] {
  const moved = shuffleInPlace(
    places.map((place) => tiles[place]).sort((a, b) => a.id - b.id),
    rng,
  );
  const result = [...tiles];
  for (const [index, place] of places.entries()) result[place] = moved[index];
  return result;
}

/** The shuffles so far, with the tiles of the cut that were never turned in a new order. */
function withCutReshuffled(match: Match, rng: Rng): (readonly Tile[])[] {
  const { cut } = match.game;
  return match.shuffles.used.map((tiles, index) =>
    index === cut?.index ? reshuffled(tiles, range(tiles.length).slice(cut.turned(match.view(null))), rng) : tiles,
  );
}

/** For games in which nobody sees a face-down tile, and so any of them could be any other from its shuffle. */
export function redealFaceDown(match: Match, _seat: Seat, rng: Rng): (readonly Tile[])[] {
  const shuffles = withCutReshuffled(match, rng);
  const hidden = new Set(match.concealed().flatMap(({ tiles }) => tiles));
  for (let index = shuffles.length - 1; index >= 0; index--) {
    // A tile that was shuffled again had been seen by then.
    const places = range(shuffles[index].length).filter((place) => hidden.delete(shuffles[index][place]));
    shuffles[index] = reshuffled(shuffles[index], places, rng);
  }
  return shuffles;
}

/** Whether a deal would have gone through these moves, and stood as this table does. */
function bearsOut({ rules }: Tactics, deal: Round, history: readonly HandObservation[], now: PublicState): boolean {
  let round = deal;
  for (const { seat, move } of history) {
    if (round.table.turn !== seat || rules.refusal(round.table, round.hands[seat], move)) return false;
    round = rules.play(round, move);
  }
  return round.table.turn === now.turn;
}

/** For games of hidden hands. Rounds that are over are dealt afresh too, since their boneyards were never shown. */
export function redealRounds(
  match: Match<RoundView, HandMove>,
  seat: Seat,
  tactics: Tactics,
  rng: Rng,
): (readonly Tile[])[] {
  const shuffles = withCutReshuffled(match, rng);
  const first = match.game.cut ? 1 : 0;
  let [end, finished] = [match.position, match.over];

  for (let index = shuffles.length - 1; index >= first; index--) {
    const ending = finished ? match.ending(seat, end) : null;
    const start = match.roundStart(finished ? end - 1 : end);
    const view = ending?.view ?? match.view(seat, end);
    const history = match.observations(seat, start, end);
    const previous = match.ending(null, start)?.view.table ?? null;
    const evidence = gatherEvidence(view, history, tactics, ending?.hands);

    for (let tries = 1; ; tries++) {
      const tiles = [...shuffles[index]];
      for (const [place, tile] of evenDeal(evidence, rng).entries()) tiles[evidence.places[place].index] = tile;
      shuffles[index] = tiles;
      const deal = tactics.rules.deal(view.options, previous, new Shuffles('', shuffles).shuffle);
      if (bearsOut(tactics, deal, history, view.table)) break;
      if (tries === MOST_TRIES) throw new RangeError('no deal was found to fit what this seat has seen');
    }
    [end, finished] = [start, true];
  }
  return shuffles;
}
