// The library: see docs/library.md. Nothing that it imports may load Ink, or touch a file or a terminal.

import { engineOf, Match, type OptionsOf } from './client/library/match.ts';
import { m } from './client/library/messages.en.ts';
import { readSettings } from './client/library/settings.ts';
import { type Allowed, readChoice, readOptions } from './core/game/options.ts';
import { english } from './core/language/message.ts';
import { IllegalMove } from './core/match/illegal-move.ts';
import { Match as Engine } from './core/match/match.ts';
import { m as matches } from './core/match/messages.en.ts';
import { fillSeats, LEVELS, type Level, USUAL_LEVEL } from './core/match/seats.ts';
import { checkLength } from './core/match/setup.ts';
import { GAMES, type GameId, gameNamed, withImplied } from './games/catalogue.ts';
import { strategyOf } from './games/strategies.ts';
import { readRecord } from './records/read-record.ts';
import { readRecordText } from './records/read-text.ts';

export type { ViewOf } from './client/library/match.ts';
export { Failure } from './core/util/errors.ts';
export type { MatchRecord } from './records/record.ts';
export type { GameId, Level, Match, OptionsOf };
export { IllegalMove };

export type Option = Allowed & {
  readonly key: string;
  readonly help: string;
  /** The default in words, since it may depend on other options. */
  readonly usual: string;
};

export interface GameInfo {
  readonly id: GameId;
  readonly name: string;
  readonly blurb: string;
  readonly pureLuck: boolean;
  /** Whether points are penalties. */
  readonly lowWins: boolean;
  readonly options: readonly Option[];
}

export interface Settings<Id extends GameId> {
  /** By default, a fresh one. */
  readonly seed?: string | number;
  readonly options?: Partial<OptionsOf<Id>>;
}

export const games: readonly GameInfo[] = GAMES.map(({ id, name, blurb, pureLuck, lowWins, options }) =>
  structuredClone({
    id: id as GameId,
    name: english(name),
    blurb: english(blurb),
    pureLuck,
    lowWins,
    options: options.map((option) => ({ ...option, help: english(option.help), usual: english(option.usual) })),
  }),
);

/** The match that `dominoes play` starts with this seed and these options. */
export function createMatch<Id extends GameId>(id: Id, settings?: Settings<Id>): Match<Id> {
  const game = gameNamed(String(id));
  const { seed, options: given } = readSettings(game, settings);
  const options = checkLength(game, game.settle(readOptions(game.name, game.options, withImplied(String(id), given))));
  const seats = fillSeats([{ player: 'human' }], options.players);
  return new Match(new Engine({ game, options, seats, seed }));
}

/** Takes a record, its text, or a match to copy. Anything wrong with it is a `Failure` that names the cause. */
export function openRecord(record: object | string): Match {
  if (record instanceof Match) return record.clone();
  return new Match(
    typeof record === 'string' ? readRecordText(record.replace(/^\ufeff/, '')).match : readRecord(record),
  );
}

/** What a built-in bot would play for the seat on turn. It sees only what that seat may. */
export async function chooseMove<Id extends GameId>(match: Match<Id>, level: Level = USUAL_LEVEL): Promise<string> {
  const engine = engineOf(match);
  if (engine.over) throw new IllegalMove({ code: 'over', message: matches.alreadyOver });
  const { game } = engine;
  return game.writeMove(strategyOf(game).choose(readChoice(LEVELS, level, m.level), engine.turn()));
}
