/** Handed to whatever keeps time, so that a test can hand it one that it moves by hand. */
export interface Clock {
  /** In milliseconds since 1970. */
  now(): number;
  /** Milliseconds from some fixed moment. Like a timer, it ignores a change of the date, and the time that the machine sleeps. */
  elapsed(): number;
  /** Returns a way to call it off. */
  after(milliseconds: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  elapsed: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};
