import { messages } from '../core/language/message.ts';
import type { WayIn } from './ways-in.ts';

type Came = { wayIn: WayIn };

export const m = messages('connection', {
  // The last words of a connection.
  somethingWentWrong: ({ wayIn }: Came) => `Something went wrong. The same ${wayIn} brings you back.`,
  wrongCode: ({ wayIn }: Came) =>
    `This ${wayIn} has a wrong or old code: ask the host to send you your ${wayIn} again.`,
  seatTakenOver: 'Your seat was taken over by a newer connection: to play here instead, use the same line again.',
  hostLeftAtTheEnd: ({ wayIn }: Came) => `The host has left: to play again, ask them for a new ${wayIn}.`,
  hostLeftInPlay: ({ wayIn }: Came) =>
    `The host has left, and the match is saved: when they go on with it, the same ${wayIn} brings you back.`,
  seatWaits: 'Your seat waits for you. The same line brings you back.',
  seatInUse: 'Your seat is in use on another device.',
  notUnderstood: 'The server did not understand this page. Load it again.',
  wrongOrigin: ({ origin }: { origin: string }) =>
    `The server does not know ${origin} as its own address. Its owner must give that address to --url, or have the proxy pass on the Host header.`,

  // Refusals of a page's command.
  wrongCommand: 'the server did not understand that. Load the page again.',
  tooLong: 'that is too long to send.',
  answeredBefore: 'that was answered before.',
});
