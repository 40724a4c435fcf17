import type { Game } from '../core/game/game.ts';
import type { HandMove, RoundView } from '../core/game/rounds.ts';
import { LUCKY, skilled } from '../search/levels.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Tactics } from '../search/tactics.ts';
import { allFivesTactics } from './all-fives/tactics.ts';
import { blockTactics, drawTactics } from './block/tactics.ts';
import { cantonTactics } from './canton/tactics.ts';
import type { GameId, GameWithId } from './catalogue.ts';
import { footTactics } from './chickenfoot/tactics.ts';
import { fivesAndThreesTactics } from './fives-and-threes/tactics.ts';
import { kargulTactics } from './kargul/tactics.ts';
import { trainTactics } from './mexican-train/tactics.ts';
import { partnerTactics } from './partner/tactics.ts';
import { fortyTwoTactics } from './texas-42/tactics.ts';
import { tsungShapTactics } from './tsung-shap/tactics.ts';

type TacticsOf<G extends Game> = G extends { readonly pureLuck: true }
  ? undefined
  : Tactics<Extract<ReturnType<G['view']>, RoundView>['table'], Extract<ReturnType<G['legal']>[number], HandMove>>;

/** A game of the catalogue that is missing here does not compile, and nor does one with another game's tactics. */
const TACTICS: { readonly [Id in GameId]: TacticsOf<GameWithId<Id>> } = {
  canton: cantonTactics,
  block: blockTactics,
  draw: drawTactics,
  kargul: kargulTactics,
  war: undefined,
  match: undefined,
  'all-fives': allFivesTactics,
  partner: partnerTactics,
  'fives-and-threes': fivesAndThreesTactics,
  'mexican-train': trainTactics,
  'tsung-shap': tsungShapTactics,
  chickenfoot: footTactics,
  'texas-42': fortyTwoTactics,
};

const BY_ID: Readonly<Record<string, Tactics | undefined>> = TACTICS;

const STRATEGIES: ReadonlyMap<string, Strategy> = new Map(
  Object.entries(BY_ID).map(([id, tactics]) => [id, tactics ? skilled(tactics) : LUCKY]),
);

export function strategyOf({ id }: Game): Strategy {
  const strategy = STRATEGIES.get(id);
  if (!strategy) throw new TypeError(`${id} is not in the catalogue`);
  return strategy;
}

export const tacticsOf = ({ id }: Game): Tactics | undefined => BY_ID[id];
