import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { LiveSeat } from '../seat/live-seat.ts';
import { m } from './guest.en.ts';
import { PRESENCE_WORDS } from './multiplayer-text.ts';

/** A guest is asked once, on first coming, and only if the host gave no name. */
export const needsName = ({ own: [own], publicView, multiplayer }: LiveSeat): boolean =>
  publicView.seats[own].unnamed === true && multiplayer?.presenceOf(own) === 'expected';

/** What the waiting room says beside a seat's name. */
export function whoIsIn({ own, publicView, multiplayer }: LiveSeat, seat: Seat): Message {
  const { player, guest } = publicView.seats[seat];
  if (own.includes(seat)) return m.you;
  if (guest && multiplayer) return PRESENCE_WORDS[multiplayer.presenceOf(seat)];
  return player === 'human' ? m.theHost : m.bot({ level: player });
}
