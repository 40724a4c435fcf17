import { LUCKY, skilled } from './bots/levels.ts';
import type { Strategy } from './bots/strategy.ts';
import { allFivesTactics } from './bots/tactics/all-fives.ts';
import { blockTactics, drawTactics } from './bots/tactics/block.ts';
import { cantonTactics } from './bots/tactics/canton.ts';
import { footTactics } from './bots/tactics/chickenfoot.ts';
import { fivesAndThreesTactics } from './bots/tactics/fives-and-threes.ts';
import { kargulTactics } from './bots/tactics/kargul.ts';
import { trainTactics } from './bots/tactics/mexican-train.ts';
import { partnerTactics } from './bots/tactics/partner.ts';
import type { Tactics } from './bots/tactics/tactics.ts';
import { fortyTwoTactics } from './bots/tactics/texas-42/index.ts';
import { tsungShapTactics } from './bots/tactics/tsung-shap.ts';
import { allFives } from './games/all-fives/index.ts';
import { block, draw } from './games/block/index.ts';
import { canton } from './games/canton/index.ts';
import { chickenfoot } from './games/chickenfoot/index.ts';
import { fivesAndThrees } from './games/fives-and-threes/index.ts';
import type { Game } from './games/game.ts';
import { kargul } from './games/kargul/index.ts';
import { matchGame } from './games/match-game/index.ts';
import { mexicanTrain } from './games/mexican-train/index.ts';
import type { OptionValues } from './games/options.ts';
import { partner } from './games/partner/index.ts';
import type { HandMove, PublicState, RoundGame } from './games/rounds.ts';
import { texas42 } from './games/texas-42/index.ts';
import { tsungShap } from './games/tsung-shap/index.ts';
import { war } from './games/war/index.ts';
import { UsageError } from './util/errors.ts';
import { listed, quoted, suggestion } from './util/text.ts';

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

/** Every game's rules, with its bots. Its table is joined to it in ui/games, since nothing here may load Ink. */
const CATALOGUE = {
  'Start here': [
    withTactics(canton, cantonTactics),
    withTactics(block, blockTactics),
    withTactics(draw, drawTactics),
    withTactics(kargul, kargulTactics),
  ],
  'Pure luck': [pureLuck(war), pureLuck(matchGame)],
  'From around the world': [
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

const SECTIONS: readonly [heading: string, entries: readonly Entry<Game>[]][] = Object.entries(CATALOGUE);
const ENTRIES = SECTIONS.flatMap(([, entries]) => entries);

export const GAMES: readonly Game[] = ENTRIES.map(({ game }) => game);

/** For a command that names no game. The daily deal depends on it. */
export const USUAL_GAME: Game = canton;

export const GROUPS = SECTIONS.map(([heading, entries]) => ({ heading, games: entries.map(({ game }) => game) }));

/** "Fives & Threes" finds `fives-and-threes`. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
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
  throw new UsageError(
    `there is no game called ${quoted(name)}.${suggestion(name, ids)} The games are ${listed(ids)}.`,
  );
}

function entryOf({ id }: Game): Entry<Game> {
  const entry = BY_ID.get(id);
  if (!entry) throw new TypeError(`${id} is not in the catalogue`);
  return entry;
}

export const strategyOf = (game: Game): Strategy => entryOf(game).strategy;

export const tacticsOf = (game: Game): Tactics | undefined => entryOf(game).tactics;
