import type { Game } from '../core/game/game.ts';
import { allFivesGuide } from './all-fives/guide.ts';
import { blockGuide, drawGuide } from './block/guide.ts';
import { cantonGuide } from './canton/guide.ts';
import type { GameId } from './catalogue.ts';
import { footGuide } from './chickenfoot/guide.ts';
import { fivesAndThreesGuide } from './fives-and-threes/guide.ts';
import { kargulGuide } from './kargul/guide.ts';
import { matchGameGuide } from './match-game/guide.ts';
import { trainGuide } from './mexican-train/guide.ts';
import { partnerGuide } from './partner/guide.ts';
import type { Guide } from './shared/guide.ts';
import { fortyTwoGuide } from './texas-42/guide.ts';
import { tsungShapGuide } from './tsung-shap/guide.ts';
import { warGuide } from './war/guide.ts';

/** A game of the catalogue that is missing here does not compile. */
const GUIDES: Readonly<Record<GameId, Guide>> = {
  canton: cantonGuide,
  block: blockGuide,
  draw: drawGuide,
  kargul: kargulGuide,
  war: warGuide,
  match: matchGameGuide,
  'all-fives': allFivesGuide,
  partner: partnerGuide,
  'fives-and-threes': fivesAndThreesGuide,
  'mexican-train': trainGuide,
  'tsung-shap': tsungShapGuide,
  chickenfoot: footGuide,
  'texas-42': fortyTwoGuide,
};

export const guideOf = ({ id }: Game): Guide => GUIDES[id as GameId];
