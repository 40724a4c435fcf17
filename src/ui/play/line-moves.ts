import type { Move } from '../../games/game.ts';
import type { Reading } from '../../games/notation.ts';
import type { Perspective } from '../../match/perspective.ts';
import { presenterFor } from '../games/index.ts';
import type { Names } from '../text/names.ts';

/** The legal moves by number. With `marks`, each says what it would do. */
export function numberedMoves(seen: Perspective, names: Names, marks: boolean): string[] {
  const { game } = seen;
  return seen.legal().map((move, index) => {
    const label = marks || game.pureLuck ? presenterFor(game).label(seen.view(), move, names) : '';
    return `${index + 1}. ${game.writeMove(move)}${label && ` (${label})`}`;
  });
}

/** The move that a line names, by its number or in notation; or what to say before asking again. */
export function typedMove(line: string, legal: readonly Move[], read: (text: string) => Reading): Move | string {
  const again = `Type ${legal.length > 1 ? `a number from 1 to ${legal.length}` : '1'}, a move, or help.`;
  if (line.trim() === '') return again;
  if (/^\d+$/.test(line.trim())) return legal[Number(line) - 1] ?? `No move has that number. ${again}`;
  const reading = read(line);
  return 'refusal' in reading ? `Not allowed: ${reading.refusal.message}. ${again}` : reading.move;
}
