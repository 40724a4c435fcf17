import type { LiveSeat } from '../../client/seat/live-seat.ts';
import type { Move } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { movesOnOffer, presenterFor } from '../../games/presenters.ts';
import { m } from './messages.en.ts';

/** The moves on offer, by number. With `marks`, each says what it would do. */
export function numberedMoves(seen: Perspective, names: Names, marks: boolean): string[] {
  const { game } = seen;
  return movesOnOffer(seen).map((move, index) => {
    const label = marks || game.pureLuck ? presenterFor(game).label(seen.view(), move, names) : '';
    return `${index + 1}. ${game.writeMove(move)}${label && ` (${label})`}`;
  });
}

/** The move that a line names, by its number or in notation; or what to say before asking again. */
export async function typedMove(
  t: Language,
  line: string,
  seen: Perspective,
  read: LiveSeat['read'],
): Promise<Move | string> {
  const [legal, offer] = [seen.legal(), movesOnOffer(seen)];
  const moves = offer.length;
  if (line.trim() === '') return t(m.typeAgain({ moves }));
  const isNumber = /^\d+$/.test(line.trim());
  if (isNumber && offer[Number(line) - 1]) return offer[Number(line) - 1];
  // A number that is too high for a place in the list may be a move's own, as in "bid 35".
  const verb = legal.map((move) => /^([a-z]+) \d{2,}$/.exec(seen.game.writeMove(move))?.[1]).find(Boolean);
  if (isNumber && !verb) return t(m.noSuchNumber({ moves }));
  const reading = await read(isNumber ? `${verb} ${line.trim()}` : line);
  return 'move' in reading ? reading.move : t(m.notAllowed({ why: reading.why, moves }));
}
