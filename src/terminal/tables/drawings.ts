import type { Game } from '../../core/game/game.ts';
import type { GameId, GameWithId } from '../../games/catalogue.ts';
import { allFivesDrawing } from './all-fives/index.ts';
import { blockDrawing, drawDrawing } from './block/index.ts';
import { cantonDrawing } from './canton/index.ts';
import { footDrawing } from './chickenfoot/index.ts';
import type { Drawing } from './drawing.ts';
import { fivesAndThreesDrawing } from './fives-and-threes/index.ts';
import { kargulDrawing } from './kargul/index.ts';
import { matchGameDrawing } from './match-game/index.ts';
import { trainDrawing } from './mexican-train/index.ts';
import { partnerDrawing } from './partner/index.ts';
import { fortyTwoDrawing } from './texas-42/index.ts';
import { tsungShapDrawing } from './tsung-shap/index.ts';
import { warDrawing } from './war/index.ts';

type DrawingOf<G extends Game> = Drawing<ReturnType<G['view']>, ReturnType<G['legal']>[number]>;

/** A game of the catalogue that is missing here does not compile, and nor does one with another game's drawing. */
const DRAWINGS: { readonly [Id in GameId]: DrawingOf<GameWithId<Id>> } = {
  canton: cantonDrawing,
  block: blockDrawing,
  draw: drawDrawing,
  kargul: kargulDrawing,
  war: warDrawing,
  match: matchGameDrawing,
  'all-fives': allFivesDrawing,
  partner: partnerDrawing,
  'fives-and-threes': fivesAndThreesDrawing,
  'mexican-train': trainDrawing,
  'tsung-shap': tsungShapDrawing,
  chickenfoot: footDrawing,
  'texas-42': fortyTwoDrawing,
};

const BY_ID: Readonly<Record<string, Drawing>> = DRAWINGS;

export const drawingOf = ({ id }: Game): Drawing => BY_ID[id];
