import type { Match } from '../../match/match.ts';
import type { HostedRoom } from '../../room/hosted-room.ts';
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Preferences {
  readonly speed: Speed;
  readonly botTimeout: number;
  /** Left out, only a player's first match of each game is coached. */
  readonly coach?: boolean;
  /** The `--listen` and `--port` that were given, for any command that is printed: without them it would listen everywhere. */
  readonly hostFlags: readonly string[];
  /** Opens a match to its guests. Sockets are not the screens' business, so this is handed in. */
  host(match: Match, file?: string): Promise<HostedRoom>;
}
