import type { Seat } from '../../core/game/game.ts';
import type { Option, Options } from '../../core/game/options.ts';
import { checkDeal, usually } from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { dominoSet, HIGHEST_NUMBER } from '../../core/tiles/domino.ts';
import { UsageError } from '../../core/util/errors.ts';
import { range } from '../../core/util/lists.ts';
import { m } from './messages.en.ts';

const OPENINGS = ['double', 'rotate', 'winner'] as const;

/** What the games of a chain may let their players choose. Each comment says what holds in a game that does not. */
export type ChainOptions = Options & {
  readonly hand: number;
  readonly first?: number;
  /** 6. */
  readonly set?: number;
  /** Pairs. */
  readonly teams?: boolean;
  /** `one`. */
  readonly chipOut?: 'one' | 'both';
  /** `rotate`. */
  readonly opening?: (typeof OPENINGS)[number];
  /** Nobody draws. */
  readonly drawing?: 'until-playable' | 'one';
  readonly sleepers?: number;
  /** No double spins. */
  readonly spinner?: boolean;
};

/** The options that a game has, of those above. */
export type With<K extends keyof ChainOptions> = Options &
  Pick<ChainOptions, 'first'> &
  Required<Pick<ChainOptions, 'hand' | K>>;

const MOST_TILES = dominoSet(HIGHEST_NUMBER).length;

export const highestIn = ({ set = 6 }: ChainOptions): number => set;

export const inPairs = ({ teams }: ChainOptions): boolean => teams !== false;

export const sideOf = (options: ChainOptions, seat: Seat): number => (inPairs(options) ? seat % 2 : seat);

export const seatsOf = (options: ChainOptions, side: number): Seat[] =>
  range(options.players).filter((seat) => sideOf(options, seat) === side);

const boneyardOf = (options: ChainOptions): number =>
  dominoSet(highestIn(options)).length - options.players * options.hand;

export const drawableIn = (options: ChainOptions): number =>
  options.drawing ? boneyardOf(options) - (options.sleepers ?? 0) : 0;

export const setOption = (usual: Message): Option => ({
  key: 'set',
  kind: 'number',
  min: 3,
  max: HIGHEST_NUMBER,
  help: m.setHelp,
  usual,
});

export const teamsOption = (players: readonly number[], usual: Message): Option => ({
  key: 'teams',
  kind: 'switch',
  help: m.teamsHelp({ players }),
  usual,
});

export const chipOutOption = (usual: Message): Option => ({
  key: 'chipOut',
  kind: 'choice',
  choices: ['one', 'both'],
  help: m.chipOutHelp,
  usual,
});

export const firstOption = (max: number, usual = m.highestDoubleOpens): Option => ({
  key: 'first',
  kind: 'number',
  min: 1,
  max,
  help: m.firstHelp,
  usual,
});

export const openingOption = (usual: Message): Option => ({
  key: 'opening',
  kind: 'choice',
  choices: OPENINGS,
  help: m.openingHelp,
  usual,
});

export const DRAWING_OPTIONS: readonly Option[] = [
  {
    key: 'drawing',
    kind: 'choice',
    choices: ['until-playable', 'one'],
    help: m.drawingHelp,
    usual: usually('until-playable'),
  },
  {
    key: 'sleepers',
    kind: 'number',
    min: 0,
    max: MOST_TILES - 2,
    help: m.sleepersHelp,
    usual: usually(0),
  },
];

/** The smallest of the usual sets that holds the deal. */
export const setFor = (dealt: number, least = 6): number =>
  [6, 9].find((highest) => highest >= least && dominoSet(highest).length >= dealt) ?? HIGHEST_NUMBER;

/** Refuses options that cannot work together, and leaves out `first` if it is off. */
export function checked<O extends ChainOptions>(options: O): O {
  const { players, hand, set, teams, first, sleepers = 0 } = options;
  const highest = highestIn(options);
  checkDeal(players, hand, dominoSet(highest).length, m.set({ highest }), set !== undefined && set < HIGHEST_NUMBER);
  if (teams && (players < 4 || players % 2 === 1)) {
    throw new UsageError(m.teamsNeedPlayers({ allowed: set === undefined ? [4] : [4, 6, 8], players }));
  }
  if (first !== undefined && first > players) throw new UsageError(m.firstIsNoSeat({ first, players }));
  if (sleepers > boneyardOf(options)) {
    throw new UsageError(m.tooManySleepers({ sleepers, boneyard: boneyardOf(options) }));
  }
  if (first === undefined) Reflect.deleteProperty(options, 'first');
  return options;
}
