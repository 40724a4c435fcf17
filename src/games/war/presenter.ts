import { DECK } from '../../core/tiles/card.ts';
import { cardBack, cardTile } from '../../terminal/drawing/card.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { WarTable } from '../../terminal/tables/war/Table.tsx';
import type { Presenter, Renderer } from '../shared/presenter.ts';
import { warLesson } from './guide.ts';
import type { WarMove, WarView } from './index.ts';
import { warTempo } from './tempo.ts';
import { faceDownTiles, warWords } from './words.ts';

/** The players choose whether a Show Down's face-down tiles are shown once they are won. */
function newRenderer(): Renderer<WarView, WarMove> {
  let peeking = false;
  function press(): { notice: string } {
    peeking = !peeking;
    return { notice: peeking ? 'Face-down tiles are now shown once they are won.' : 'Face-down tiles stay a mystery.' };
  }
  return {
    Draw: (props) => WarTable({ ...props, peeking }),
    hasOneSlot: true,
    slots: (_view, legal) => (legal.length > 0 ? [[...legal]] : []),
    keys: () => [
      { key: 'f', tip: peeking ? 'hide face-down' : 'show face-down', help: 'show or hide face-down tiles', press },
    ],
  };
}

export const warPresenter: Presenter<WarView, WarMove> = {
  ...warWords,
  newRenderer,
  lesson: warLesson,
  rows: () => 18,
  showsItsNews: true,
  tempo: warTempo,
  commands: [{ word: 'look', help: 'shows the face-down tiles of the last battle', reply: faceDownTiles }],
  emblem: () =>
    beside([cardBack('large'), cardTile(DECK[0], 'large'), ['>'], cardTile(DECK[49], 'large'), cardBack('large')], 1),
};
