import type { Seat } from '../../core/game/game.ts';
import type { Standing } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { fitsBothEnds } from '../chain/chain.ts';
import type { ChainState } from '../chain/state.ts';
import type { PartnerOptions } from './options.ts';
import { PRIZES } from './options.ts';

/** What going out with this tile adds. It is never both: 0-0 cannot fit two different ends. */
export function lastTileBonus({ options, chain }: ChainState<PartnerOptions>, tile: Domino): number {
  if (options.scoring !== 'pips') return 0;
  if (tile.pips === 0) return options.chuchazo;
  return chain && fitsBothEnds(chain, tile) ? options.capicua : 0;
}

/** What winning this round adds, by going out or in a block. */
export const prizeOf = ({ options, number }: Standing<PartnerOptions>): number =>
  options.prizes && options.scoring === 'pips' ? (PRIZES[number - 1] ?? 0) : 0;

export const openingPassOn = ({ openingPass }: PartnerOptions, isDouble: boolean): number =>
  openingPass * (isDouble ? 1 : 2);

/** A pass bonus is given only where pips are scored, and never wins the match. */
export function bonusFor({ options, scores }: Standing<PartnerOptions>, seat: Seat, bonus: number): number {
  const { scoring, target = Number.POSITIVE_INFINITY } = options;
  return scoring === 'pips' && scores[seat] + bonus < target ? bonus : 0;
}
