import type { LiveSeat } from '../../client/seat/live-seat.ts';
import type { Message } from '../../core/language/message.ts';
import { CHAT_REFUSALS } from '../multiplayer/chat-text.ts';
import { commandAndRest } from './command-words.ts';
import { m } from './messages.en.ts';

/** The answer to any other line that is typed out of turn. */
export function whileWaiting({ multiplayer, publicView }: LiveSeat): Message {
  const mayRematch = publicView.over && Boolean(multiplayer?.agreeToRematch);
  return m.notYourTurn({ mayRematch, isHost: Boolean(multiplayer?.host) });
}

/** The words that line mode has only at a hosted table. They need not wait for a turn. Null for any other line. */
export function multiplayerCommand(line: string, seat: LiveSeat): (() => Promise<Message[]>) | null {
  const { multiplayer, own } = seat;
  const [word, rest] = commandAndRest(line);
  if (!multiplayer || !['say', 'bot', 'name', 'rematch'].includes(word)) return null;
  const { host, chat, agreeToRematch } = multiplayer;
  return async () => {
    if (word === 'say') {
      const refusal = await chat.say(rest);
      return refusal ? [CHAT_REFUSALS[refusal]] : [];
    }
    if (word === 'bot') {
      if (!host) return [m.onlyTheHost];
      return (await multiplayer.toggleBot(Number(rest) - 1)) ? [] : [m.botNeedsASeat];
    }
    if (own.length === 0) return [m.onlyTheSeated];
    if (word === 'name') return (await multiplayer.rename(rest)) ? [] : [m.nameRefused];
    if (!seat.publicView.over) return [m.notOverYet];
    agreeToRematch?.();
    return [];
  };
}
