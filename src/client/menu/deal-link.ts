// A match as the query of a link: the keys of the record's `options`, and those of `play`.

import type { Game } from '../../core/game/game.ts';
import { m as optionWords } from '../../core/game/messages.en.ts';
import { readChoice, readOptions } from '../../core/game/options.ts';
import { Match } from '../../core/match/match.ts';
import { fillSeats, isHuman, LEVELS, parseWho, USUAL_LEVEL } from '../../core/match/seats.ts';
import { checkLength, settleOptions } from '../../core/match/setup.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { UsageError } from '../../core/util/errors.ts';
import { gameNamed, withImplied } from '../../games/catalogue.ts';
import { draftOf } from './draft.ts';
import { m } from './messages.en.ts';

/** These are about how a match is shown, and not which it is. */
export const KEYS_OF_THE_SCREEN = ['speed', 'marks', 'coach', 'lang'];

/** Throws a `UsageError` that names what is wrong. A key with no value is a switch that is on, as its flag would be. */
export function matchInQuery(name: string, query: readonly (readonly [key: string, value: string])[]): Match {
  const game: Game = gameNamed(name);
  const named = query.flatMap(([key, who]) => (key === 'seat' ? parseWho(who) : []));
  if (named.some(({ player }) => player === 'external')) throw new UsageError(m.noProgramsInLinks);
  const rest = query.filter(([key]) => key !== 'seat' && !KEYS_OF_THE_SCREEN.includes(key));
  const { seed = freshSeed(), bots = USUAL_LEVEL, ...others } = Object.fromEntries(rest);
  const typed = Object.entries(others).map(([key, value]) => [
    key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    value === '' || value === 'true' ? true : value !== 'false' && value,
  ]);
  const given = withImplied(name, readOptions(game.name, game.options, Object.fromEntries(typed)));
  const options = checkLength(game, settleOptions(game, given, named.length));
  const level = readChoice(LEVELS, bots, optionWords.option({ key: 'bots' }));
  const seats = fillSeats(named.length > 0 ? named : [{ player: 'human' }], options.players, level);
  return new Match({ game, options, seed, seats });
}

/** What starts the same deals at the same table. It names nobody. */
export function queryOf({
  game,
  options,
  seed,
  seats,
}: Pick<Match, 'game' | 'options' | 'seed' | 'seats'>): string[][] {
  const kinds = seats.map(({ player }) => (player === 'external' ? USUAL_LEVEL : player));
  const isUsual = isHuman(seats[0]) && kinds[1] !== 'human' && new Set(kinds.slice(1)).size === 1;
  // Seats that are named count as players, so with them the number of those is always given.
  const changed = { ...draftOf({ game, options }), ...(!isUsual && { players: options.players }) };
  return [
    ['seed', seed],
    ...Object.entries(changed).map(([key, value]) => [key, String(value)]),
    ...(isUsual ? [['bots', kinds[1]]] : kinds.map((kind) => ['seat', kind])),
  ];
}
