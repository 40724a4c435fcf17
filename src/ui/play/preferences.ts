import type { Match } from '../../match/match.ts';
import type { HostedRoom } from '../../room/hosted-room.ts';
import type { Settings, Speed } from '../../store/settings.ts';

/** How the player likes things: their flags, and where those are silent, their settings. */
export interface Preferences {
  speed: Speed;
  /** Whether tiles are marked with what they would score. */
  marks: boolean;
  /** What the player is called, if not "You". */
  name?: string;
  /** By game: what was last chosen in the menu. */
  setups?: Settings['setups'];
  /** What is wrong with the settings file, if anything. */
  trouble?: string;
  readonly botTimeout: number;
  /** Left out, only a player's first match of each game is coached. */
  readonly coach?: boolean;
  /** The `--listen` and `--port` that were given, for any command that is printed: without them it would listen everywhere. */
  readonly hostFlags: readonly string[];
  /** Opens a match to its guests. Sockets are not the screens' business, so this is handed in. */
  host(match: Match, file?: string): Promise<HostedRoom>;
  /** Changes these, now and for the next sitting. A guest has no settings here, and so not this. */
  remember?(changes: Settings): void;
}

/** Of the host's preferences, a guest gets only the pace and the coach. */
export const forAGuest = ({ speed, coach, botTimeout, host }: Preferences): Preferences => ({
  speed,
  coach,
  botTimeout,
  host,
  marks: true,
  hostFlags: [],
});
