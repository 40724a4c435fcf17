import type { Presenter } from '../shared/presenter.ts';
import type { WarMove, WarView } from './index.ts';
import { warTempo } from './tempo.ts';
import { m } from './words.en.ts';
import { faceDownTiles, warWords } from './words.ts';

export const warPresenter: Presenter<WarView, WarMove> = {
  ...warWords,
  tempo: warTempo,
  commands: [{ word: 'look', help: m.lookHelp, reply: faceDownTiles }],
};
