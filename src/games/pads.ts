import type { Game } from '../core/game/game.ts';
import { allFivesPad } from './all-fives/pad.ts';
import { blockPad } from './block/pad.ts';
import { cantonPad } from './canton/pad.ts';
import { type GameId, type GameWithId, gameNamed } from './catalogue.ts';
import { footPad } from './chickenfoot/pad.ts';
import { fivesAndThreesPad } from './fives-and-threes/pad.ts';
import { trainPad } from './mexican-train/pad.ts';
import { partnerPad } from './partner/pad.ts';
import type { PadRules } from './shared/pad.ts';
import { fortyTwoPad } from './texas-42/pad.ts';

/** In the order in which they are offered. */
const PADS: { readonly [Id in GameId]?: PadRules<ReturnType<GameWithId<Id>['settle']>> } = {
  partner: partnerPad,
  'mexican-train': trainPad,
  'all-fives': allFivesPad,
  block: blockPad,
  draw: blockPad,
  chickenfoot: footPad,
  'texas-42': fortyTwoPad,
  'fives-and-threes': fivesAndThreesPad,
  canton: cantonPad,
};

const BY_ID: Readonly<Record<string, PadRules | undefined>> = PADS;

export const PAD_GAMES: readonly Game[] = Object.keys(PADS).map(gameNamed);

export const padFor = ({ id }: Game): PadRules | undefined => BY_ID[id];
