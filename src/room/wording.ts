import type { Seat } from '../core/game/game.ts';
import type { Language, Message } from '../core/language/message.ts';
import { m } from '../core/match/messages.en.ts';
import { PLACEHOLDERS } from '../core/match/seats.ts';

/** What a person typed, which is the same for every reader, or a message that stands in its place. */
export type Wording = string | Message;

export const worded = (t: Language, wording: Wording): string => (typeof wording === 'string' ? wording : t(wording));

/** A seat's name as it is sent. A placeholder is stored in English, and travels as a message. */
export function nameToSend(name: string, seat: Seat): Wording {
  if (name === PLACEHOLDERS.host) return m.host;
  if (name === PLACEHOLDERS.you) return m.you;
  const kind = (['player', 'guest', 'bot'] as const).find((each) => name === `${PLACEHOLDERS[each]} ${seat + 1}`);
  return kind ? m[kind]({ number: seat + 1 }) : name;
}
