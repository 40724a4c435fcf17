import type { Game } from '../core/game/game.ts';
import type { OptionValues } from '../core/game/options.ts';
import { UsageError } from '../core/util/errors.ts';
import { nearest, quoted, unaccented } from '../core/util/text.ts';
import { allFives } from './all-fives/index.ts';
import { block, draw } from './block/index.ts';
import { canton } from './canton/index.ts';
import { chickenfoot } from './chickenfoot/index.ts';
import { fivesAndThrees } from './fives-and-threes/index.ts';
import { kargul } from './kargul/index.ts';
import { matchGame } from './match-game/index.ts';
import { m } from './messages.en.ts';
import { mexicanTrain } from './mexican-train/index.ts';
import { partner } from './partner/index.ts';
import { texas42 } from './texas-42/index.ts';
import { tsungShap } from './tsung-shap/index.ts';
import { war } from './war/index.ts';

/** Every game's rules. Its bots, words and drawings are joined to it elsewhere, so that each can be loaded without the others. */
const CATALOGUE = {
  startHere: [canton, block, draw, kargul],
  pureLuck: [war, matchGame],
  aroundTheWorld: [allFives, partner, fivesAndThrees, mexicanTrain, tsungShap, chickenfoot, texas42],
};

type AnyGame = (typeof CATALOGUE)[keyof typeof CATALOGUE][number];
export type GameId = AnyGame['id'];
export type GameWithId<Id extends GameId> = Extract<AnyGame, { readonly id: Id }>;

const SECTIONS = Object.entries(CATALOGUE) as [heading: keyof typeof CATALOGUE, games: readonly Game[]][];

export const GAMES: readonly Game[] = SECTIONS.flatMap(([, games]) => games);

/** For a command that names no game. The daily deal depends on it. */
export const USUAL_GAME: Game = canton;

export const GROUPS = SECTIONS.map(([heading, games]) => ({ heading: m[heading], games }));

/** "Fives & Threes" finds `fives-and-threes`. */
const keyOf = (name: string): string =>
  unaccented(name)
    .replaceAll('&', 'and')
    .replace(/[\s_'’-]/g, '');

const BY_NAME = new Map(
  GAMES.flatMap((game) =>
    Object.entries({ [game.id]: {}, ...game.aliases }).map(
      ([name, implied]) => [keyOf(name), { game, implied }] as const,
    ),
  ),
);

export const findGame = (name: string): Game | undefined => BY_NAME.get(keyOf(name))?.game;

/** The options that were `given`, over those that a game's other name stands for, as Muggins does for no spinner. */
export function withImplied(name: string, given: object = {}): OptionValues {
  const stated = Object.entries(given).filter(([, value]) => value != null);
  return { ...BY_NAME.get(keyOf(name))?.implied, ...Object.fromEntries(stated) };
}

export function gameNamed(name: string): Game {
  const game = findGame(name);
  if (game) return game;
  const ids = GAMES.map(({ id }) => id);
  throw new UsageError(m.unknownGame({ typed: quoted(name), meant: nearest(name, ids), ids }));
}
