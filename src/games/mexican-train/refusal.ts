import type { Refusal } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { aNumber, listed } from '../../core/language/english.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { shows } from '../../core/tiles/domino.ts';
import { whyNotStuck } from '../shared/engines.ts';
import type { TrainId, TrainMove, TrainState } from './state.ts';
import { mayStop, placesFor, STOP, trainOf } from './state.ts';

const nameOf = (id: TrainId): string => (id === 'mexican' ? 'the Mexican train' : `train ${id + 1}`);

function whyNotThere(table: TrainState, id: TrainId): Refusal {
  const { openDouble, chained, options } = table;
  if (id !== 'mexican' && id >= options.players)
    return { code: 'no-train', message: `there is no ${nameOf(id)}, as there are ${options.players} players` };
  if (openDouble !== null) {
    return {
      code: 'open-double',
      message: `the ${trainOf(table, openDouble).tile.name} on ${nameOf(openDouble)} is open, and must be covered first`,
    };
  }
  if (chained !== null)
    return { code: 'first-turn', message: `on a first turn you play only on your own train, ${nameOf(mover(table))}` };
  return { code: 'private-train', message: `${nameOf(id)} is not marked, so only its owner may play on it` };
}

function whyNoPlay(table: TrainState, tile: Domino, id: TrainId | null): Refusal | null {
  const places = placesFor(table);
  if (id === null) {
    const ends = [...new Set(places.map((place) => trainOf(table, place).end))];
    return ends.some((end) => shows(tile, end))
      ? { code: 'no-end', message: `name the train, as in "play ${tile.name} mexican"` }
      : { code: 'no-match', message: `a tile needs ${aNumber(listed(ends, 'or'))}, and ${tile.name} has none` };
  }
  if (!places.includes(id)) return whyNotThere(table, id);
  const { end } = trainOf(table, id);
  return shows(tile, end)
    ? null
    : { code: 'no-match', message: `${nameOf(id)} needs ${aNumber(end)}, and ${tile.name} has no ${end}` };
}

/** Explains why `move` is not among the `legal` ones. */
export function whyRefused(table: TrainState, legal: readonly TrainMove[], move: TrainMove): Refusal | null {
  if (move.kind === 'play') return whyNoPlay(table, move.tile, move.train);
  if (move.kind === 'stop' && mayStop(table)) return null;
  if (move.kind === 'stop') {
    const onADouble = table.chained !== null && table.openDouble !== null;
    return {
      code: 'no-stop',
      message: onADouble
        ? 'a first turn cannot stop on an open double'
        : 'only a first turn can stop, once it has laid a tile',
    };
  }
  return whyNotStuck(legal[0], move, table.boneyard, legal.includes(STOP) ? ', or else stop' : '');
}
