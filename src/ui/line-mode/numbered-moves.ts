import type { Move } from '../../games/game.ts';
import type { Reading } from '../../games/notation.ts';
import type { Perspective } from '../../match/perspective.ts';
import { movesOnOffer, presenterFor } from '../games/index.ts';
import type { Names } from '../wording/names.ts';

/**
 * The moves on offer, by number. With `marks`, each says what it would do. A number is a place among all the legal
 * moves, since scripts rely on that, so it skips where a move with the same effect is left out.
 */
export function numberedMoves(seen: Perspective, names: Names, marks: boolean): string[] {
  const { game } = seen;
  return movesOnOffer(seen).map((move) => {
    const label = marks || game.pureLuck ? presenterFor(game).label(seen.view(), move, names) : '';
    return `${seen.legal().indexOf(move) + 1}. ${game.writeMove(move)}${label && ` (${label})`}`;
  });
}

/** The move that a line names, by its number or in notation; or what to say before asking again. */
export function typedMove(
  line: string,
  seen: Perspective,
  names: Names,
  read: (text: string) => Reading,
): Move | string {
  const legal = seen.legal();
  const again = `Type ${legal.length > 1 ? `a number from 1 to ${legal.length}` : '1'}, a move, or help.`;
  if (line.trim() === '') return again;
  // A number that is too high for a place in the list may be a move's own, as in "bid 35".
  const named = legal.find((move) => seen.game.writeMove(move).replace(/^[a-z]+ /, '') === line.trim());
  if (/^\d+$/.test(line.trim())) return legal[Number(line) - 1] ?? named ?? `No move has that number. ${again}`;
  const reading = read(line);
  if ('move' in reading) return reading.move;
  const { message, naming } = reading.refusal;
  return `Not allowed: ${naming?.(names.whose(seen.seat ?? 0)) ?? message}. ${again}`;
}
