/** What any one connection may cost the host. docs/hosting.md lists these. */
export const LIMITS = {
  /** Connections that have not yet taken a seat, in all and from one address. A new one pushes the oldest out. */
  waiting: 32,
  waitingFromOneAddress: 16,
  signInMs: 15_000,
  bytesBeforeSignIn: 64 * 1024,
  /** An address waits this long after one wrong code, and twice as long after each more, up to the longest. */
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
};

export type Limits = typeof LIMITS;
