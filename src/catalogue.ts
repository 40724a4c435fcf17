import { LUCKY, skilled } from './bots/levels.ts';
import type { Strategy } from './bots/strategy.ts';
import { blockTactics } from './bots/tactics/block.ts';
import { cantonTactics } from './bots/tactics/canton.ts';
import { kargulTactics } from './bots/tactics/kargul.ts';
import type { Tactics } from './bots/tactics/tactics.ts';
import { block, draw } from './games/block/index.ts';
import { canton } from './games/canton/index.ts';
import type { Game } from './games/game.ts';
import { kargul } from './games/kargul/index.ts';
import { matchGame } from './games/match-game/index.ts';
import type { HandMove, PublicState, RoundGame } from './games/rounds.ts';
import { war } from './games/war/index.ts';
import { UsageError } from './util/errors.ts';
import { folded, listed, quoted, suggestion } from './util/text.ts';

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
const ENTRIES = [
  withTactics(canton, cantonTactics),
  withTactics(block, blockTactics),
  withTactics(draw, blockTactics),
  withTactics(kargul, kargulTactics),
  pureLuck(war),
  pureLuck(matchGame),
];

type AnyGame = (typeof ENTRIES)[number]['game'];
export type GameId = AnyGame['id'];
export type GameWithId<Id extends GameId> = Extract<AnyGame, { readonly id: Id }>;

export const GAMES: readonly Game[] = ENTRIES.map(({ game }) => game);

const BY_ID = new Map<string, Entry<Game>>(ENTRIES.map((entry) => [entry.game.id, entry]));

function entryNamed(name: string): Entry<Game> {
  const entry = BY_ID.get(name) ?? BY_ID.get(folded(name));
  if (entry) return entry;
  const ids = [...BY_ID.keys()];
  throw new UsageError(
    `there is no game called ${quoted(name)}.${suggestion(name, ids)} The games are ${listed(ids)}.`,
  );
}

export const gameNamed = (name: string): Game => entryNamed(name).game;

export const strategyOf = ({ id }: Game): Strategy => entryNamed(id).strategy;

export const tacticsOf = ({ id }: Game): Tactics | undefined => entryNamed(id).tactics;
