import { playedInRounds } from '../../core/game/rounds.ts';
import { CHAIN_GAME, highestTargetBy } from '../chain/notation.ts';
import type { Outcome, Settlement } from '../chain/outcome.ts';
import { lightestSide, pipsAgainst, wonBy } from '../chain/outcome.ts';
import type { Finish } from '../chain/rules.ts';
import { chainRules } from '../chain/rules.ts';
import { m } from './messages.en.ts';
import type { BlockOptions, DrawOptions } from './options.ts';
import { BLOCK_OPTIONS, DRAW_OPTIONS, settleBlock, settleDraw } from './options.ts';

/** Going out scores the pips `against` the winners; a stalemate scores those, less their `own`. */
export const pointsFor = ({ scoring }: BlockOptions, kind: Outcome['kind'], against: number, own: number): number =>
  scoring === 'games' ? 1 : against - (kind === 'stalemate' ? own : 0);

function outcome({ kind, table: { options }, seat, hands, pips }: Finish<BlockOptions>): Settlement {
  const { winner, leader } = kind === 'chip-out' ? wonBy(options, seat) : lightestSide(options, hands, pips);
  if (winner === null) return { winner, leader, points: 0 };
  return { winner, leader, points: pointsFor(options, kind, pipsAgainst(pips, winner), pips[winner]) };
}

export const blockRules = chainRules<BlockOptions>({ name: m.name, outcome });
export const drawRules = chainRules<DrawOptions>({ name: m.drawName, outcome });

export const block = playedInRounds(blockRules, {
  ...CHAIN_GAME,
  id: 'block',
  aliases: { clasico: {}, 'domino-clasico': {} },
  name: m.name,
  blurb: m.blurb,
  options: BLOCK_OPTIONS,
  settle: settleBlock,
  highestTarget: highestTargetBy,
});

export const draw = playedInRounds(drawRules, {
  ...CHAIN_GAME,
  id: 'draw',
  aliases: { robo: {}, 'con-robo': {}, 'domino-con-robo': {} },
  name: m.drawName,
  blurb: m.drawBlurb,
  options: DRAW_OPTIONS,
  settle: settleDraw,
  highestTarget: highestTargetBy,
  notation: ['play 6-6', 'play 5-3 left', 'draw', 'knock'],
});
