import type { Move } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import type { Level, Who } from '../core/match/seats.ts';
import type { Strategy } from './strategy.ts';

/** Finds the move for the seat on turn, or promises it. This is where a match stops and only a `Turn` goes on. */
export type Mover = (match: Match) => Move | Promise<Move>;

export const unlessForced =
  (mover: Mover): Mover =>
  (match) => {
    const legal = match.legal();
    return legal.length === 1 ? legal[0] : mover(match);
  };

export const moverFor = (strategy: Pick<Strategy, 'choose'>, level: Level): Mover =>
  unlessForced((match) => strategy.choose(level, match.turn()));

/** By seat; null for a human. `outside` starts an outside bot, where there can be any. */
export const moversFor = (
  seats: readonly Who[],
  builtIn: (level: Level) => Mover,
  outside?: (command: string) => Mover,
): (Mover | null)[] =>
  seats.map(({ player, command }) => {
    if (player === 'human') return null;
    if (player !== 'external') return builtIn(player);
    if (command === undefined || !outside) throw new TypeError('an outside bot needs its command, and a way to run it');
    return outside(command);
  });

export async function playToEnd(match: Match, movers: readonly (Mover | null)[]): Promise<void> {
  for (let seat = match.seatToMove(); seat !== null; seat = match.seatToMove()) {
    const choice = movers[seat]?.(match);
    if (!choice) throw new TypeError(`seat ${seat + 1} has no bot`);
    // Awaiting every move would cost more than the rules do.
    match.play(choice instanceof Promise ? await choice : choice);
  }
}
