export interface Key {
  /** A character in lower case, or a word such as `enter` or `left`. */
  readonly name: string;
  /** As typed, if it is a character. */
  readonly text?: string;
  /** When it arrived, by `performance.now()`. */
  readonly at: number;
}

/** The number in a key such as `slot:3`; null for any other kind of key. */
export const indexIn = (key: string, kind: string): number | null =>
  key.startsWith(`${kind}:`) ? Number(key.slice(kind.length + 1)) : null;
