import type { Game } from '../../games/game.ts';
import { blockPresenter, drawPresenter } from './block/index.ts';
import { cantonPresenter } from './canton/index.ts';
import { kargulPresenter } from './kargul/index.ts';
import { matchPresenter } from './match/index.ts';
import type { Presenter } from './presenter.ts';
import { warPresenter } from './war/index.ts';

const PRESENTERS: Readonly<Record<string, Presenter>> = {
  canton: cantonPresenter,
  block: blockPresenter,
  draw: drawPresenter,
  kargul: kargulPresenter,
  war: warPresenter,
  match: matchPresenter,
};

export function presenterFor(game: Game): Presenter {
  if (!PRESENTERS[game.id]) throw new TypeError(`${game.name} needs a presenter`);
  return PRESENTERS[game.id];
}
