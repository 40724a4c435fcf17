import { DECK } from '../../../core/tiles/card.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import { matchGameSlots } from '../../../games/match-game/picking.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { matchGameWords } from '../../../games/match-game/words.ts';
import type { Drawing } from '../drawing.ts';
import { BACK, cardFace } from '../shared/faces.ts';
import { movesIn } from '../shared/moves.ts';
import { matchGameScene } from './scene.tsx';

export const drawing: Drawing<MatchGameView, MatchGameMove> = {
  newRenderer: () => ({
    slots: matchGameSlots,
    fillsItsRoom: true,
    scene: matchGameScene,
    hand: () => [],
    actions: ({ view, choice, names }) =>
      movesIn(choice)
        .filter((move) => move.kind !== 'reveal')
        .map((move) => ({ move, label: matchGameWords.label(view, move, names) })),
    seatFacts: () => ({ tiles: 0, notes: [] }),
    tableFacts: () => [],
  }),
  emblem: [cardFace(DECK[0]), cardFace(DECK[1]), BACK],
};
