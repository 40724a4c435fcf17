import type { Option } from '../../core/game/options.ts';
import {
  handOption,
  matchLength,
  playersOption,
  roundsOption,
  targetOption,
  usually,
} from '../../core/game/options.ts';
import { m as chain } from '../chain/messages.en.ts';
import type { With } from '../chain/options.ts';
import {
  checked,
  chipOutOption,
  DRAWING_OPTIONS,
  firstOption,
  openingOption,
  setFor,
  setOption,
  teamsOption,
} from '../chain/options.ts';
import { m } from './messages.en.ts';

export type BlockOptions = With<'set' | 'teams' | 'chipOut' | 'opening'> & { readonly scoring: 'pips' | 'games' };

export type DrawOptions = BlockOptions & With<'drawing' | 'sleepers'>;

/** Where the defaults of Block and Draw differ. */
interface House {
  readonly hand: number;
  readonly pairsForFour: boolean;
}

const BLOCK: House = { hand: 6, pairsForFour: true };
const DRAW: House = { hand: 5, pairsForFour: false };

function sharedOptions(house: House): Option[] {
  return [
    playersOption(2, 8, 4),
    targetOption(m.usualTarget, 5),
    roundsOption(chain.toTheTarget),
    setOption(m.usualSet),
    handOption(45, chain.usualHand({ hand: house.hand })),
    teamsOption([4, 6, 8], house.pairsForFour ? chain.onForFour : chain.off),
    {
      key: 'scoring',
      kind: 'choice',
      choices: ['pips', 'games'],
      help: m.scoringHelp,
      usual: usually('pips'),
    },
    chipOutOption(usually('one')),
    openingOption(usually('double')),
    firstOption(8),
  ];
}

export const BLOCK_OPTIONS = sharedOptions(BLOCK);
export const DRAW_OPTIONS = [...sharedOptions(DRAW), ...DRAWING_OPTIONS];

function withDefaults(given: Partial<BlockOptions>, house: House): BlockOptions {
  const { players = 4, scoring = 'pips', chipOut = 'one', opening = 'double', first } = given;
  const hand = given.hand ?? (players === 2 ? 7 : house.hand);
  const teams = given.teams ?? (house.pairsForFour && players === 4);
  const set = given.set ?? setFor(players * hand);
  return {
    players,
    ...matchLength(given, scoring === 'pips' ? 100 : 5),
    set,
    hand,
    teams,
    scoring,
    chipOut,
    opening,
    first,
  };
}

export const settleBlock = (given: Partial<BlockOptions>): BlockOptions => checked(withDefaults(given, BLOCK));

export function settleDraw(given: Partial<DrawOptions>): DrawOptions {
  const { drawing = 'until-playable', sleepers = 0 } = given;
  return checked({ ...withDefaults(given, DRAW), drawing, sleepers });
}
