export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Preferences {
  readonly speed: Speed;
  readonly botTimeout: number;
  /** Left out, only a player's first match of each game is coached. */
  readonly coach?: boolean;
}
