import type { Game } from '../core/game/game.ts';
import type { OptionValues } from '../core/game/options.ts';
import type { HandMove, PublicState, RoundGame } from '../core/game/rounds.ts';
import { UsageError } from '../core/util/errors.ts';
import { nearest, quoted, unaccented } from '../core/util/text.ts';
import { LUCKY, skilled } from '../search/levels.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Tactics } from '../search/tactics.ts';
import { allFives } from './all-fives/index.ts';
import { allFivesTactics } from './all-fives/tactics.ts';
import { block, draw } from './block/index.ts';
import { blockTactics, drawTactics } from './block/tactics.ts';
import { canton } from './canton/index.ts';
import { cantonTactics } from './canton/tactics.ts';
import { chickenfoot } from './chickenfoot/index.ts';
import { footTactics } from './chickenfoot/tactics.ts';
import { fivesAndThrees } from './fives-and-threes/index.ts';
import { fivesAndThreesTactics } from './fives-and-threes/tactics.ts';
import { kargul } from './kargul/index.ts';
import { kargulTactics } from './kargul/tactics.ts';
import { matchGame } from './match-game/index.ts';
import { m } from './messages.en.ts';
import { mexicanTrain } from './mexican-train/index.ts';
import { trainTactics } from './mexican-train/tactics.ts';
import { partner } from './partner/index.ts';
import { partnerTactics } from './partner/tactics.ts';
import { texas42 } from './texas-42/index.ts';
import { fortyTwoTactics } from './texas-42/tactics.ts';
import { tsungShap } from './tsung-shap/index.ts';
import { tsungShapTactics } from './tsung-shap/tactics.ts';
import { war } from './war/index.ts';

interface Entry<G extends Game> {
  readonly game: G;
  readonly strategy: Strategy;
  readonly tactics?: Tactics;
}

/** Another game's tactics do not compile here. */
function withTactics<G extends Game, T extends PublicState, M extends HandMove>(
  game: G & RoundGame<T, M>,
  tactics: NoInfer<Tactics<T, M>>,
): Entry<G> {
  return { game, tactics, strategy: skilled(tactics) };
}

const pureLuck = <G extends Game & { readonly pureLuck: true }>(game: G): Entry<G> => ({ game, strategy: LUCKY });

/** Every game's rules, with its bots. Its table is joined to it in terminal/tables, since nothing here may load Ink. */
const CATALOGUE = {
  startHere: [
    withTactics(canton, cantonTactics),
    withTactics(block, blockTactics),
    withTactics(draw, drawTactics),
    withTactics(kargul, kargulTactics),
  ],
  pureLuck: [pureLuck(war), pureLuck(matchGame)],
  aroundTheWorld: [
    withTactics(allFives, allFivesTactics),
    withTactics(partner, partnerTactics),
    withTactics(fivesAndThrees, fivesAndThreesTactics),
    withTactics(mexicanTrain, trainTactics),
    withTactics(tsungShap, tsungShapTactics),
    withTactics(chickenfoot, footTactics),
    withTactics(texas42, fortyTwoTactics),
  ],
};

type AnyGame = (typeof CATALOGUE)[keyof typeof CATALOGUE][number]['game'];
export type GameId = AnyGame['id'];
export type GameWithId<Id extends GameId> = Extract<AnyGame, { readonly id: Id }>;

const SECTIONS = Object.entries(CATALOGUE) as [heading: keyof typeof CATALOGUE, entries: readonly Entry<Game>[]][];
const ENTRIES = SECTIONS.flatMap(([, entries]) => entries);

export const GAMES: readonly Game[] = ENTRIES.map(({ game }) => game);

/** For a command that names no game. The daily deal depends on it. */
export const USUAL_GAME: Game = canton;

export const GROUPS = SECTIONS.map(([heading, entries]) => ({
  heading: m[heading],
  games: entries.map(({ game }) => game),
}));

/** "Fives & Threes" finds `fives-and-threes`. */
const keyOf = (name: string): string =>
  unaccented(name)
    .replaceAll('&', 'and')
    .replace(/[\s_'’-]/g, '');

const BY_NAME = new Map(
  ENTRIES.flatMap((entry) =>
    Object.entries({ [entry.game.id]: {}, ...entry.game.aliases }).map(
      ([name, implied]) => [keyOf(name), { ...entry, implied }] as const,
    ),
  ),
);

const BY_ID = new Map(ENTRIES.map((entry) => [entry.game.id, entry]));

export const findGame = (name: string): Game | undefined => BY_NAME.get(keyOf(name))?.game;

/** The options that were `given`, over those that a game's other name stands for, as Muggins does for no spinner. */
export function withImplied(name: string, given: object = {}): OptionValues {
  const stated = Object.entries(given).filter(([, value]) => value != null);
  return { ...BY_NAME.get(keyOf(name))?.implied, ...Object.fromEntries(stated) };
}

export function gameNamed(name: string): Game {
  const game = findGame(name);
  if (game) return game;
  const ids = [...BY_ID.keys()];
  throw new UsageError(m.unknownGame({ typed: quoted(name), meant: nearest(name, ids), ids }));
}

function entryOf({ id }: Game): Entry<Game> {
  const entry = BY_ID.get(id);
  if (!entry) throw new TypeError(`${id} is not in the catalogue`);
  return entry;
}

export const strategyOf = (game: Game): Strategy => entryOf(game).strategy;

export const tacticsOf = (game: Game): Tactics | undefined => entryOf(game).tactics;
