import type { Game } from '../core/game/game.ts';
import { cantonReasons } from './canton/reasons.ts';
import type { GameId, GameWithId } from './catalogue.ts';
import { chainReasons } from './chain/reasons.ts';
import { footReasons } from './chickenfoot/reasons.ts';
import { kargulReasons } from './kargul/reasons.ts';
import { trainReasons } from './mexican-train/reasons.ts';
import type { Reasons } from './shared/contrast.ts';
import { fortyTwoReasons } from './texas-42/reasons.ts';
import { tsungShapReasons } from './tsung-shap/reasons.ts';

type ReasonsOf<G extends Game> = G extends { readonly pureLuck: true }
  ? undefined
  : Reasons<ReturnType<G['view']>, ReturnType<G['legal']>[number]>;

/** A game of the catalogue that is missing here does not compile, and nor does one with another game's reasons. */
const REASONS: { readonly [Id in GameId]: ReasonsOf<GameWithId<Id>> } = {
  canton: cantonReasons,
  block: chainReasons(),
  draw: chainReasons(),
  kargul: kargulReasons,
  war: undefined,
  match: undefined,
  'all-fives': chainReasons(),
  partner: chainReasons(),
  'fives-and-threes': chainReasons(false),
  'mexican-train': trainReasons,
  'tsung-shap': tsungShapReasons,
  chickenfoot: footReasons,
  'texas-42': fortyTwoReasons,
};

const BY_ID: Readonly<Record<string, Reasons | undefined>> = REASONS;

/** How the coach names and compares a game's moves. A game of pure luck has none. */
export const reasonsOf = ({ id }: Game): Reasons | undefined => BY_ID[id];
