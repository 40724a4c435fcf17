import type { Message } from '../../core/language/message.ts';
import { type Comparison, type Contrast, contrastIf, plainly, type Reasons } from '../shared/contrast.ts';
import { placesFor, type TrainMove, type TrainView } from './state.ts';
import { m } from './themes.en.ts';
import { isBareDouble } from './themes.ts';

/** A double that the hand cannot cover is the first thing to know about either move. */
function bareDouble({ view, seat, names, better, other }: Comparison<TrainView, TrainMove>): Contrast[] {
  const [isBare, isOtherBare] = [isBareDouble(view, better.move), isBareDouble(view, other.move)];
  const { tile } = (isBare ? better : other).move;
  if (!tile || isBare === isOtherBare) return [];
  const text = (isBare ? m.shedsBareDouble : m.avoidsBareDouble)({
    better: better.name,
    other: other.name,
    who: names.person(seat),
    half: tile.high,
    pips: tile.pips,
    canDraw: view.table.boneyard > 0,
  });
  return contrastIf(true, 'double', Number.POSITIVE_INFINITY, text);
}

export const trainReasons: Reasons<TrainView, TrainMove> = {
  shedding: true,

  name({ table, turn }, { kind, tile, train }, alike, names) {
    if (kind !== 'play') return { label: m[`${kind}Label`], phrase: m[`${kind}Phrase`] };
    const plain = plainly(tile.name);
    if (train === null || placesFor(table).length === 1) return plain;
    const placed = (name: Message): Message =>
      train === 'mexican'
        ? m.onMexicanTrain({ tile: name })
        : (train === turn ? m.onOwnTrain : m.onTrain)({ tile: name, owner: names.person(train) });
    return { label: alike.length > 0 ? placed(plain.label) : plain.label, phrase: placed(plain.phrase) };
  },

  // Nobody stops with a tile to lay, unless it is a double that they cannot cover.
  isWeighed: (view, move, best) => move.kind !== 'stop' || isBareDouble(view, best),

  contrasts: bareDouble,
};
