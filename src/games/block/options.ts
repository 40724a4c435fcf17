import { dominoSet, HIGHEST_NUMBER } from '../../tiles/domino.ts';
import { UsageError } from '../../util/errors.ts';
import { counted } from '../../util/text.ts';
import type { Seat } from '../game.ts';
import {
  MOST_ROUNDS,
  matchLength,
  type Option,
  type Options,
  playersOption,
  roundsOption,
  targetOption,
} from '../options.ts';

export type BlockOptions = Options & {
  readonly set: number;
  readonly hand: number;
  readonly teams: boolean;
  readonly scoring: 'pips' | 'games';
  readonly chipOut: 'one' | 'both';
  /** Only Draw has these two. */
  readonly drawing?: 'until-playable' | 'one';
  readonly sleepers?: number;
};

/** Where the defaults of Block and Draw differ. */
interface House {
  readonly hand: number;
  readonly pairsForFour: boolean;
}

const BLOCK: House = { hand: 6, pairsForFour: true };
const DRAW: House = { hand: 5, pairsForFour: false };
const MOST_TILES = dominoSet(HIGHEST_NUMBER).length;

function sharedOptions(house: House): Option[] {
  return [
    playersOption(2, 8, 4),
    targetOption('100, or 5 with --scoring games', 5),
    roundsOption('play to the target'),
    {
      key: 'set',
      kind: 'number',
      min: 3,
      max: HIGHEST_NUMBER,
      help: 'the highest number on a tile',
      usual: 'the smallest of 6, 9 and 12 that holds the deal',
    },
    {
      key: 'hand',
      kind: 'number',
      min: 1,
      max: Math.floor(MOST_TILES / 2),
      help: 'tiles dealt to each player',
      usual: `${house.hand}, or 7 for two players`,
    },
    {
      key: 'teams',
      kind: 'switch',
      help: 'odd seats play against even seats; needs 4, 6 or 8 players',
      usual: house.pairsForFour ? 'on for four players' : 'off',
    },
    {
      key: 'scoring',
      kind: 'choice',
      choices: ['pips', 'games'],
      help: "score the pips left in opponents' hands, or one point a round",
      usual: 'pips',
    },
    {
      key: 'chipOut',
      kind: 'choice',
      choices: ['one', 'both'],
      help: 'a round ends when one partner is out of tiles, or when the whole side is',
      usual: 'one',
    },
  ];
}

export const BLOCK_OPTIONS = sharedOptions(BLOCK);

export const DRAW_OPTIONS: readonly Option[] = [
  ...sharedOptions(DRAW),
  {
    key: 'drawing',
    kind: 'choice',
    choices: ['until-playable', 'one'],
    help: 'a stuck player draws until a tile fits, or draws only one',
    usual: 'until-playable',
  },
  {
    key: 'sleepers',
    kind: 'number',
    min: 0,
    max: MOST_TILES - 2,
    help: 'tiles at the back of the boneyard that are never drawn',
    usual: '0',
  },
];

function settle(given: Partial<BlockOptions>, house: House): BlockOptions {
  const { players = 4, scoring = 'pips', chipOut = 'one' } = given;
  const hand = given.hand ?? (players === 2 ? 7 : house.hand);
  const teams = given.teams ?? (house.pairsForFour && players === 4);
  const dealt = players * hand;
  const set = given.set ?? [6, 9].find((highest) => dominoSet(highest).length >= dealt) ?? HIGHEST_NUMBER;

  const available = dominoSet(set).length;
  if (dealt > available) {
    throw new UsageError(
      `${players} hands of ${hand} need ${dealt} tiles, and a double-${set} set has ${available}. ` +
        `Use ${available < players ? '' : `a --hand of at most ${Math.floor(available / players)}, or `}` +
        `${set < HIGHEST_NUMBER ? 'a larger --set' : 'fewer --players'}.`,
    );
  }
  if (teams && (players < 4 || players % 2 === 1)) {
    throw new UsageError(`--teams needs 4, 6 or 8 players, not ${players}.`);
  }
  return { players, ...matchLength(given, scoring === 'pips' ? 100 : 5), set, hand, teams, scoring, chipOut };
}

export const settleBlock = (given: Partial<BlockOptions>): BlockOptions => settle(given, BLOCK);

export function settleDraw(given: Partial<BlockOptions>): BlockOptions {
  const options = settle(given, DRAW);
  const { drawing = 'until-playable', sleepers = 0 } = given;
  const boneyard = dominoSet(options.set).length - options.players * options.hand;
  if (sleepers > boneyard) {
    throw new UsageError(
      `--sleepers ${sleepers} is more than the boneyard: this deal leaves ${counted(boneyard, 'tile')}.`,
    );
  }
  return { ...options, drawing, sleepers };
}

export const sideOf = ({ teams }: BlockOptions, seat: Seat): number => (teams ? seat % 2 : seat);

export function tilesInPlay({ players, hand, set, drawing, sleepers = 0 }: BlockOptions): number | undefined {
  return drawing && players * hand + sleepers < dominoSet(set).length ? undefined : players * hand;
}

/** At a point a round, each of eight sides may come close to the target before one reaches it. */
export const highestTarget = ({ scoring }: BlockOptions): number => (scoring === 'games' ? MOST_ROUNDS / 10 : 10_000);
