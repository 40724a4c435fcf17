import type { Game } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { UsageError } from '../util/errors.ts';
import { Match } from './match.ts';
import { m } from './messages.en.ts';
import type { Who } from './seats.ts';
import { isHosted, reseat, USUAL_LEVEL } from './seats.ts';

export function playerRange({ options }: Game): { readonly min: number; readonly max: number } {
  const option = options.find(({ key }) => key === 'players');
  if (option?.kind !== 'number') throw new TypeError('every game declares its players');
  return option;
}

/** Settles the options for a table at which `seatsNamed` seats are already taken. */
export function settleOptions(game: Game, given: Partial<Options>, seatsNamed: number): Options {
  const { max } = playerRange(game);
  if (seatsNamed > max) throw new UsageError(m.moreSeatsThanTheGame({ named: seatsNamed, game: game.name, max }));
  const players = given.players ?? Math.max(game.settle({}).players, seatsNamed);
  if (seatsNamed > players) throw new UsageError(m.moreSeatsThanPlayers({ named: seatsNamed, players }));
  return game.settle({ ...given, players });
}

/** Refuses a new match that could grow too long to save. */
export function checkLength(game: Game, options: Options): Options {
  const { target, rounds } = options;
  const highest = game.highestTarget?.(options) ?? Number.POSITIVE_INFINITY;
  if (rounds !== undefined || target === undefined || target <= highest) return options;
  throw new UsageError(m.targetTooHigh({ target, highest }));
}

/** Puts `named` into the first seats of a match. A change of players in mid-match is noted in its record. */
export function changeSeats(match: Match, named: readonly Who[]): void {
  const seats = reseat(match.seats, named);
  const changes = seats.some(
    ({ player, guest }, seat) => player !== match.seats[seat].player || guest !== match.seats[seat].guest,
  );
  if (changes && (match.position > 0 || isHosted(match.seats))) match.notes.reseated = true;
  match.seats = seats;
}

/** A new match at the same seats: with this seed, or with none, the same deals again. */
export function rematchOf({ game, options, seats, seed: oldSeed, shuffles }: Match, seed?: string): Match {
  return new Match({
    game,
    options,
    seats,
    ...(seed === undefined ? { seed: oldSeed, shuffles: shuffles.given } : { seed }),
  });
}

/** A new match with the same deals, as it stood at `position`. That counts as an undo, and bots take the guests' seats. */
export function branchAt(match: Match, position: number): Match {
  const { game, options, seed, shuffles, steps } = match;
  const seats = match.seats.map((seat) => (seat.guest ? { name: seat.name, player: USUAL_LEVEL } : seat));
  const branch = new Match({ game, options, seed, seats, shuffles: shuffles.toKeep() });
  for (const { move } of steps.slice(0, position)) branch.play(move);
  branch.notes.undos = 1;
  return branch;
}
