import type { Presenter } from '../shared/presenter.ts';
import type { MatchGameView } from './index.ts';
import type { MatchGameMove } from './rules.ts';
import { matchGameTempo } from './tempo.ts';
import { m } from './words.en.ts';
import { isBeforeTheRace, matchGameWords } from './words.ts';

export const matchGamePresenter: Presenter<MatchGameView, MatchGameMove> = {
  ...matchGameWords,
  tempo: matchGameTempo,
  shortcut: (view) => (isBeforeTheRace(view) ? m.shortcut : undefined),
};
