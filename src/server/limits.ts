import { UsageError } from '../core/util/errors.ts';
import { quoted } from '../core/util/text.ts';
import { m } from './messages.en.ts';

/** What any one connection may cost the host. docs/hosting.md lists these. */
export const LIMITS = {
  /** Connections that have not yet signed in, in all and from one address. A new one pushes the oldest out. */
  waiting: 512,
  waitingFromOneAddress: 256,
  /** As in sshd. It covers the time that a person takes over the question about the host key. */
  signInMs: 120_000,
  bytesBeforeSignIn: 64 * 1024,
  /** The refusal of a second wrong code from one address waits this long, and each later one twice as long, up to the longest. */
  firstDelayMs: 250,
  longestDelayMs: 5000,
  forgiveAfterMs: 60_000,
  columns: 500,
  rows: 200,
  /** A client may send a whole window of early lines at once, which is 2 MB. */
  bytesASecond: 256 * 1024,
  bytesInABurst: 2.5 * 2 ** 20,
  unreadBytes: 4 * 2 ** 20,
  keysASecond: 50,
  keysInABurst: 300,
  unsentBytes: 2 ** 20,
  /** Of JSON for a page, before it is compressed. Past this, the page's commands wait. */
  sentASecond: 2 ** 20,
  sentInABurst: 16 * 2 ** 20,
  /** Pages that have lost their connection, and whose last replies are kept. A new one pushes the oldest out. */
  lostPages: 1024,
};

export type Limits = typeof LIMITS;

/** `defaults`, with whichever of them `DOMINOES_LIMITS` changes, as in `waiting=64,signInMs=30000`. */
export function withLimitsGiven<T extends Record<string, number>>(defaults: T): T {
  // biome-ignore lint/style/noRestrictedGlobals: the limits are the server's own, and no guest's
  const given = (process.env.DOMINOES_LIMITS ?? '')
    .split(',')
    .filter(Boolean)
    .map((entry) => {
      const [, name, value] = /^\s*(\w+)=([1-9]\d{0,8})\s*$/.exec(entry) ?? [];
      if (!name) throw new UsageError(m.wrongLimit({ typed: quoted(entry) }));
      return [name, Number(value)];
    });
  return { ...defaults, ...Object.fromEntries(given) };
}

export const limitsInForce = (): Limits => withLimitsGiven(LIMITS);
