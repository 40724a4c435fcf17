import type { Game, Move, Seat, View } from '../core/game/game.ts';
import type { HandMove } from '../core/game/rounds.ts';
import type { Language } from '../core/language/message.ts';
import type { Perspective } from '../core/match/perspective.ts';
import type { Domino } from '../core/tiles/domino.ts';
import { pipsIn } from '../core/tiles/domino.ts';
import { allFivesPresenter } from './all-fives/presenter.ts';
import { blockPresenter, drawPresenter } from './block/presenter.ts';
import { cantonPresenter } from './canton/presenter.ts';
import type { GameId, GameWithId } from './catalogue.ts';
import { footPresenter } from './chickenfoot/presenter.ts';
import { effectOf, isDecision } from './decisions.ts';
import { fivesAndThreesPresenter } from './fives-and-threes/presenter.ts';
import { kargulPresenter } from './kargul/presenter.ts';
import { matchGamePresenter } from './match-game/presenter.ts';
import { trainPresenter } from './mexican-train/presenter.ts';
import { partnerPresenter } from './partner/presenter.ts';
import type { Presenter } from './shared/presenter.ts';
import type { Tempo } from './shared/tempo.ts';
import { IN_TURN } from './shared/tempo.ts';
import { m } from './shared/words.en.ts';
import { fortyTwoPresenter } from './texas-42/presenter.ts';
import { tsungShapPresenter } from './tsung-shap/presenter.ts';
import { warPresenter } from './war/presenter.ts';

type PresenterOf<G extends Game> = Presenter<ReturnType<G['view']>, ReturnType<G['legal']>[number]>;

/** A game of the catalogue that is missing here does not compile, and nor does one with another game's presenter. */
const PRESENTERS: { readonly [Id in GameId]: PresenterOf<GameWithId<Id>> } = {
  canton: cantonPresenter,
  block: blockPresenter,
  draw: drawPresenter,
  kargul: kargulPresenter,
  war: warPresenter,
  match: matchGamePresenter,
  'all-fives': allFivesPresenter,
  partner: partnerPresenter,
  'fives-and-threes': fivesAndThreesPresenter,
  'mexican-train': trainPresenter,
  'tsung-shap': tsungShapPresenter,
  chickenfoot: footPresenter,
  'texas-42': fortyTwoPresenter,
};

const BY_ID: Readonly<Record<string, Presenter>> = PRESENTERS;

export const presenterFor = ({ id }: Game): Presenter => BY_ID[id];

export const worthOf = (t: Language, game: Game, view: View, tiles: readonly Domino[]): string =>
  t(presenterFor(game).worthOf?.(view, tiles) ?? m.pips({ pips: pipsIn(tiles) }));

export const tempoOf = (game: Game): Tempo => presenterFor(game).tempo ?? IN_TURN;

/** For an undo: whether one of a screen's `seats` was asked for the move made in a position. */
export const wasAskedIn =
  (seen: Perspective, seats: readonly Seat[]) =>
  (position: number): boolean =>
    tempoOf(seen.game).cue(seen, position, seats, false) === 'ask';

/** The legal moves, with each tile's ways of doing one thing listed once. */
export function movesOnOffer(seen: Perspective, position = seen.position): readonly Move[] {
  const [view, legal] = [seen.view(position), seen.legal(position)];
  if (seen.game.pureLuck) return legal;
  const keys = legal.map((move) => `${(move as HandMove).tile?.name} ${effectOf(seen.game, view, move)}`);
  return legal.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** Whether the seat has moves that differ in their effect. */
export const hasChoice = (seen: Perspective): boolean => isDecision(seen.game, seen.view(), seen.legal());
