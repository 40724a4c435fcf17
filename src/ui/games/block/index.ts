import type { BlockMove, BlockView } from '../../../games/block/state.ts';
import { backs, lying, upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import { slotsByTile } from '../../parts/hands.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { blockLesson, drawLesson } from './lesson.ts';
import { BlockTable } from './Table.tsx';
import { blockWords } from './words.ts';

export const blockPresenter: Presenter<BlockView, BlockMove> = {
  ...blockWords,
  newTable: () => ({ Draw: BlockTable, slots: slotsByTile }),
  lesson: blockLesson,
  rows: ({ players }) => (players > 4 ? 17 : 18),
  emblem: () => beside([lying(4, 6, 'pips'), upright(6, 6, 'pips'), lying(6, 2, 'pips')]),
};

export const drawPresenter: Presenter<BlockView, BlockMove> = {
  ...blockPresenter,
  lesson: drawLesson,
  emblem: () => beside([beside([upright(5, 5, 'pips'), lying(5, 3, 'pips')]), ['◂'], backs(4, 12)], 1),
};
