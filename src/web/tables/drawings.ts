import type { Game } from '../../core/game/game.ts';
import type { GameId, GameWithId } from '../../games/catalogue.ts';
import { drawing as allFives } from './all-fives/index.ts';
import { drawing as block } from './block/index.ts';
import { drawing as canton } from './canton/index.ts';
import { drawing as chickenfoot } from './chickenfoot/index.ts';
import type { Drawing } from './drawing.ts';
import { drawing as fivesAndThrees } from './fives-and-threes/index.ts';
import { drawing as kargul } from './kargul/index.ts';
import { drawing as matchGame } from './match-game/index.ts';
import { drawing as mexicanTrain } from './mexican-train/index.ts';
import { drawing as partner } from './partner/index.ts';
import { drawing as fortyTwo } from './texas-42/index.ts';
import { drawing as tsungShap } from './tsung-shap/index.ts';
import { drawing as war } from './war/index.ts';

type DrawingOf<G extends Game> = Drawing<ReturnType<G['view']>, ReturnType<G['legal']>[number]>;

/** A game of the catalogue that is missing here does not compile, and nor does one with another game's drawing. */
const DRAWINGS: { readonly [Id in GameId]: DrawingOf<GameWithId<Id>> } = {
  canton,
  block,
  draw: block,
  kargul,
  war,
  match: matchGame,
  'all-fives': allFives,
  partner,
  'fives-and-threes': fivesAndThrees,
  'mexican-train': mexicanTrain,
  'tsung-shap': tsungShap,
  chickenfoot,
  'texas-42': fortyTwo,
};

const BY_ID: Readonly<Record<string, Drawing>> = DRAWINGS;

export const drawingOf = ({ id }: Game): Drawing => BY_ID[id];
