/** Who is behind a connection. */
export interface Credentials {
  /** The code that they were sent. */
  readonly code: string;
  /** A hash that stands for the ssh key that they signed with, or for their browser. */
  readonly device?: string;
  /** The same for the token by which a club of schema 1 stored a browser. */
  readonly oldDevice?: string;
}
