import { DECK } from '../../../core/tiles/card.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { warPicker } from '../../../games/war/picking.ts';
import { m } from '../../../games/war/words.en.ts';
import { warWords } from '../../../games/war/words.ts';
import type { Drawing } from '../drawing.ts';
import { cardFace } from '../shared/faces.ts';
import { movesIn } from '../shared/moves.ts';
import { battleNumber } from './battle.ts';
import { warScene } from './scene.tsx';

export const drawing: Drawing<WarView, WarMove> = {
  newRenderer() {
    const picker = warPicker();
    return {
      ...picker,
      fillsItsRoom: true,
      scene: (props, room) => warScene(props, room, picker.isPeeking()),
      hand: () => [],
      actions: ({ view, choice, names }) =>
        movesIn(choice).map((move) => ({ move, label: warWords.label(view, move, names) })),
      seatFacts: () => ({ tiles: 0, notes: [] }),
      tableFacts: ({ view, names }) => [names.t(m.battle({ number: battleNumber(view) }))],
    };
  },
  emblem: [DECK[0], DECK[49]].map(cardFace),
};
