import type { Game, Move, Seat, View } from '../core/game/game.ts';
import type { RoundView } from '../core/game/rounds.ts';
import type { Match } from '../core/match/match.ts';
import { times } from '../core/util/lists.ts';
import { cantonEffect } from './canton/effect.ts';
import type { GameId, GameWithId } from './catalogue.ts';
import { chainEffect, countingEffect } from './chain/effect.ts';
import { footEffect } from './chickenfoot/effect.ts';
import { kargulEffect } from './kargul/effect.ts';
import { trainEffect } from './mexican-train/effect.ts';
import { fortyTwoEffect } from './texas-42/effect.ts';
import { tsungShapEffect } from './tsung-shap/effect.ts';

type EffectOf<G extends Game> = G extends { readonly pureLuck: true }
  ? null
  : (table: Extract<ReturnType<G['view']>, RoundView>['table'], move: ReturnType<G['legal']>[number]) => string;

/** These stand apart from the tactics that use them, so that a screen which only offers moves need not load the bots. */
const EFFECTS: { readonly [Id in GameId]: EffectOf<GameWithId<Id>> } = {
  canton: cantonEffect,
  block: chainEffect,
  draw: chainEffect,
  kargul: kargulEffect,
  war: null,
  match: null,
  'all-fives': countingEffect,
  partner: chainEffect,
  'fives-and-threes': countingEffect,
  'mexican-train': trainEffect,
  'tsung-shap': tsungShapEffect,
  chickenfoot: footEffect,
  'texas-42': fortyTwoEffect,
};

/** Moves with the same key come to the same thing. In a game of pure luck it is null. */
export const effectOf = ({ id }: Game, view: View, move: Move): string | null =>
  EFFECTS[id as GameId]?.((view as RoundView).table as never, move as never) ?? null;

/** Whether the legal moves differ in their effect. In a game of pure luck they never do. */
export const isDecision = (game: Game, view: View, legal: readonly Move[]): boolean =>
  legal.length > 1 && new Set(legal.map((move) => effectOf(game, view, move))).size > 1;

export const isDecisionAt = (match: Match, position: number): boolean =>
  isDecision(match.game, match.view(match.seatToMove(position), position), match.legal(position));

/** The positions in which one of the `seats` had a real choice. */
export function decisionsOf(match: Match, seats: readonly Seat[], from = 0): number[] {
  return times(match.position - from, (offset) => from + offset).filter(
    (position) => seats.includes(match.steps[position].seat) && isDecisionAt(match, position),
  );
}
