export const USUAL_PORTS = { ssh: 2323, web: 2380 };

/** Where a server listens. */
export interface Address {
  /** Left out, every interface. */
  readonly listen?: string;
  readonly port: number;
  /** Left out, browsers are not served. */
  readonly webPort?: number;
  /** The public address for links, which ends with a slash. */
  readonly url?: string;
  /** The public name for lines of ssh. */
  readonly sshName?: string;
}

/** What the flags ask for. A port of 0 is any free one. */
export type WantedAddress = Partial<Address>;
