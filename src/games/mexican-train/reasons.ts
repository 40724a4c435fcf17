import { type Comparison, type Contrast, contrastIf, plainly, type Reasons } from '../shared/contrast.ts';
import { placesFor, type TrainMove, type TrainView } from './state.ts';
import { isBareDouble } from './themes.ts';

/** A double that the hand cannot cover is the first thing to know about either move. */
function bareDouble({ view, seat, names, better, other }: Comparison<TrainView, TrainMove>): Contrast[] {
  const [isBare, isOtherBare] = [isBareDouble(view, better.move), isBareDouble(view, other.move)];
  const { tile } = (isBare ? better : other).move;
  if (!tile || isBare === isOtherBare) return [];
  const risk = view.table.boneyard > 0 ? 'a draw, and a mark unless that tile fits' : 'a knock and a mark';
  const text = isBare
    ? `${better.name} gets rid of a double and ${tile.pips} pips, though with no ${tile.high} in ${names.whose(seat)} hand to cover it, it means ${risk}`
    : `with no ${tile.high} in ${names.whose(seat)} hand to cover it, ${other.name} means ${risk}; ${better.name} avoids that`;
  return contrastIf(true, 'double', Number.POSITIVE_INFINITY, text);
}

export const trainReasons: Reasons<TrainView, TrainMove> = {
  shedding: true,

  name({ table, turn }, { kind, tile, train }, alike, names) {
    if (!tile || train === null) return { label: kind, phrase: kind === 'stop' ? 'stopping' : kind };
    if (placesFor(table).length === 1) return plainly(tile.name);
    const phrase =
      train === 'mexican'
        ? `${tile.name} on the Mexican train`
        : train === turn
          ? `${tile.name} on ${names.whose(train)} own train`
          : `${tile.name} on ${names.whose(train)} train`;
    return { label: alike.length > 0 ? phrase : tile.name, phrase };
  },

  // Nobody stops with a tile to lay, unless it is a double that they cannot cover.
  isWeighed: (view, move, best) => move.kind !== 'stop' || isBareDouble(view, best),

  contrasts: bareDouble,
};
