import { mover } from '../../../core/game/rounds.ts';
import { trainPicker } from '../../../games/mexican-train/picking.ts';
import { isMarked, type TrainMove, type TrainView } from '../../../games/mexican-train/state.ts';
import { m as words } from '../../../games/mexican-train/words.en.ts';
import type { Action, Drawing, Renderer } from '../drawing.ts';
import { dominoFace, faceOf } from '../shared/faces.ts';
import { knockOrDraw, movesIn } from '../shared/moves.ts';
import { m } from './messages.en.ts';
import { type TrainProps, trainScene } from './scene.tsx';

function actions(props: TrainProps): Action<TrainMove>[] {
  const { view, choice, names } = props;
  const marksTrain = ({ kind }: TrainMove): boolean => kind === 'knock' && !isMarked(view.table, mover(view.table));
  return [
    ...knockOrDraw(props).map((action) =>
      marksTrain(action.move) ? { ...action, detail: names.t(m.marksYourTrain) } : action,
    ),
    ...movesIn(choice)
      .filter(({ kind }) => kind === 'stop')
      .map((move) => ({ move, label: names.t(words.stop), detail: names.t(m.keepsTheRest) })),
  ];
}

function newRenderer(): Renderer<TrainView, TrainMove> {
  const picker = trainPicker();
  return {
    ...picker,
    fillsItsRoom: true,
    scene: trainScene,
    hand: ({ view }) =>
      picker
        .orderFor(view)
        .tilesOf(view)
        .map(({ tile, left }, slot) => ({ id: tile.name, face: dominoFace(tile, left), slot })),
    actions,
    seatFacts: ({ view }, seat) => ({ tiles: view.handSizes[seat], notes: [] }),
    tableFacts: ({ view, names: { t } }) => [t(words.boneyardSize({ tiles: view.table.boneyard }))],
  };
}

export const drawing: Drawing<TrainView, TrainMove> = {
  newRenderer,
  emblem: [faceOf(12, 12), faceOf(12, 5), faceOf(5, 9)],
};
