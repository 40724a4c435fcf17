import type { Refusal } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { shows } from '../../core/tiles/domino.ts';
import { whyNotStuck } from '../shared/engines.ts';
import { m } from './messages.en.ts';
import type { TrainId, TrainMove, TrainState } from './state.ts';
import { mayStop, placesFor, STOP, trainOf } from './state.ts';

const numbered = (id: TrainId): number | 'mexican' => (id === 'mexican' ? id : id + 1);

function whyNotThere(table: TrainState, id: TrainId): Refusal {
  const { openDouble, chained, options } = table;
  if (id !== 'mexican' && id >= options.players)
    return { code: 'no-train', message: m.noSuchTrain({ train: id + 1, players: options.players }) };
  if (openDouble !== null) {
    return {
      code: 'open-double',
      message: m.openDouble({ double: trainOf(table, openDouble).tile.name, train: numbered(openDouble) }),
    };
  }
  if (chained !== null) return { code: 'first-turn', message: m.ownTrainOnly({ train: numbered(mover(table)) }) };
  return { code: 'private-train', message: m.notMarked({ train: numbered(id) }) };
}

function whyNoPlay(table: TrainState, tile: Domino, id: TrainId | null): Refusal | null {
  const places = placesFor(table);
  if (id === null) {
    const ends = [...new Set(places.map((place) => trainOf(table, place).end))];
    return ends.some((end) => shows(tile, end))
      ? { code: 'no-end', message: m.nameTheTrain({ example: `play ${tile.name} mexican` }) }
      : { code: 'no-match', message: m.fitsNoTrain({ ends, tile: tile.name }) };
  }
  if (!places.includes(id)) return whyNotThere(table, id);
  const { end } = trainOf(table, id);
  return shows(tile, end)
    ? null
    : { code: 'no-match', message: m.doesNotFit({ train: numbered(id), end, tile: tile.name }) };
}

/** Explains why `move` is not among the `legal` ones. */
export function whyRefused(table: TrainState, legal: readonly TrainMove[], move: TrainMove): Refusal | null {
  if (move.kind === 'play') return whyNoPlay(table, move.tile, move.train);
  if (move.kind === 'stop' && mayStop(table)) return null;
  if (move.kind === 'stop') {
    const onADouble = table.chained !== null && table.openDouble !== null;
    return { code: 'no-stop', message: onADouble ? m.noStopOnDouble : m.noStop };
  }
  return whyNotStuck(legal[0], move, table.boneyard, legal.includes(STOP));
}
