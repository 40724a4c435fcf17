import type { LiveSeat } from '../../client/seat/live-seat.ts';
import { listed } from '../../core/language/english.ts';
import { folded } from '../../core/util/text.ts';
import { CHAT_REFUSALS } from '../multiplayer/chat-text.ts';

/** The answer to any other line that is typed out of turn. */
export function whileWaiting(seat: LiveSeat): string {
  const { multiplayer, publicView } = seat;
  const rematch = publicView.over && multiplayer?.agreeToRematch ? ['rematch'] : [];
  const words = ['say TEXT', ...rematch, ...(multiplayer?.host ? ['bot N'] : []), 'quit'];
  return `It is not your turn. You can type ${listed(words, 'or')}.`;
}

/** The words that line mode has only at a hosted table. They need not wait for a turn. Null for any other line. */
export function multiplayerCommand(line: string, seat: LiveSeat): (() => Promise<string[]>) | null {
  const { multiplayer, own } = seat;
  const [, word, rest = ''] = /^\s*(say|bot|name|rematch)(?:\s+(.*))?$/is.exec(line) ?? [];
  if (!multiplayer || !word) return null;
  const { host, chat, agreeToRematch } = multiplayer;
  return async () => {
    if (folded(word) === 'say') {
      const refusal = await chat.say(rest);
      return refusal ? [CHAT_REFUSALS[refusal]] : [];
    }
    if (folded(word) === 'bot') {
      if (!host) return ['Only the host can hand a seat to a bot.'];
      return (await multiplayer.toggleBot(Number(rest) - 1)) ? [] : ['Type bot, and the seat of a guest who is away.'];
    }
    if (own.length === 0) return ['That is for those who have a seat.'];
    if (folded(word) === 'name')
      return (await multiplayer.rename(rest)) ? [] : ['That name cannot be used, or you have one already.'];
    if (!seat.publicView.over) return ['The match is not over yet.'];
    agreeToRematch?.();
    return [];
  };
}
